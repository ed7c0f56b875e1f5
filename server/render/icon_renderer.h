#pragma once

#include "render/batch_pass.h"
#include "render/shot.h"

namespace coreshot {

// Draws items on a transparent background, one after another. Nothing else may use the device meanwhile.
// Both the constructor and Draw() throw PackFailure.
class IconRenderer {
 public:
  // `shared` gets the diagnostics that hold for every icon.
  IconRenderer(Device& device, const PackStack& stack, Textures& textures, const Shot& shot, StageClock& clock,
               Diagnostics& shared);

  // Degrees, for the contexts that are fitted into a view.
  struct Angles {
    std::optional<double> yaw;
    std::optional<double> pitch;
    std::optional<double> fov;
  };
  Picture Draw(const ItemStack& stack, DisplayContext context, const Angles& angles, Diagnostics& diagnostics);

 private:
  [[nodiscard]] Painter PainterFor(const Frame& frame, Diagnostics& diagnostics);
  // Each says what it drew, without the image.
  Picture DrawInSlot(const ItemStack& stack, Diagnostics& diagnostics);
  Picture DrawInHand(const ItemStack& stack, DisplayContext context, Diagnostics& diagnostics);
  Picture DrawFitted(const ItemStack& stack, DisplayContext context, const Angles& angles, Diagnostics& diagnostics);
  [[nodiscard]] Picture Describe(const Canvas& canvas, UniformValues own) const;

  Device& device_;
  Textures& textures_;
  const Shot& shot_;
  StageClock& clock_;
  ProgramSet programs_;
  Frame frame_;
  const RenderTarget* target_ = nullptr;
};

}  // namespace coreshot
