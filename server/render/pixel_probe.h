#pragma once

#include <optional>
#include <span>
#include <string>
#include <vector>

#include "game/given_view.h"

namespace coreshot {

// The front-most triangle at one pixel.
struct PixelHit {
  struct Terrain {
    glm::ivec3 section{0};
    Layer layer{};
  };

  std::string program;
  std::optional<glm::dvec3> ndc;  // absent for the hand and the GUI
  std::optional<Terrain> terrain;
  std::array<std::uint32_t, 3> vertices{};  // by their index in the draw
  glm::dvec3 weights{0};                    // of those at the pixel, in perspective
};

// Finds what some pixels show by asking the driver after each draw, so it is right wherever a shader puts its vertices
// and whatever it discards.
class PixelProbe {
 public:
  enum class Phase : std::uint8_t { kIgnored, kWorld, kOverlay };

  // `pixels` are counted from the top left.
  PixelProbe(std::vector<glm::ivec2> pixels, glm::ivec2 size, DepthOrder depth)
      : pixels_(std::move(pixels)), hits_(pixels_.size()), size_(size), depth_(depth) {}

  void Enter(Phase phase) { phase_ = phase; }
  // The next draw is this mesh.
  void Expect(PixelHit::Terrain terrain) { terrain_ = terrain; }
  // Call straight after an indexed draw, whose program captures positions.
  void Examine(const std::string& program, std::span<const std::uint32_t> indices);

  [[nodiscard]] const std::vector<std::optional<PixelHit>>& hits() const { return hits_; }

 private:
  [[nodiscard]] PixelHit Locate(glm::ivec2 pixel, std::span<const std::uint32_t> indices) const;
  [[nodiscard]] bool Hides(const PixelHit& before, const PixelHit& hit) const;

  std::vector<glm::ivec2> pixels_;
  std::vector<std::optional<PixelHit>> hits_;
  glm::ivec2 size_;
  DepthOrder depth_;
  Phase phase_ = Phase::kIgnored;
  std::optional<PixelHit::Terrain> terrain_;
};

}  // namespace coreshot
