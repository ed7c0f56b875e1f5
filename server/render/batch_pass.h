#pragma once

#include "entity/draw_list.h"
#include "render/painter.h"

namespace coreshot {

enum class BatchSpace : std::uint8_t {
  kWorld,  // relative to the camera, on the world's axes
  kHand,   // likewise, but overrides of the camera's matrices do not apply
  kGui,    // nor here
  kIcon,
};

struct BatchView {
  BatchSpace space = BatchSpace::kWorld;
  UniformValues uniforms;  // in place of the frame's
  bool cut_out = false;    // alpha is as coverage.h has it
  std::optional<DrawTarget> only;
};

// Draws into the bound target, with each glint after all that it might lie on.
void DrawBatches(const Painter& painter, const DrawList& list, const BatchView& view);

// The matrices and fog of a GUI of that size, in its own units.
UniformValues GuiUniforms(const Generation& rules, glm::dvec2 size, double near, double far, double depth);

}  // namespace coreshot
