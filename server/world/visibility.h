#pragma once

#include <array>
#include <glm/mat4x4.hpp>
#include <vector>

#include "game/frame.h"
#include "world/scene.h"

namespace coreshot {

// The four sides of what a camera sees. Coordinates are relative to the camera.
class Frustum {
 public:
  explicit Frustum(const glm::dmat4& clip_from_world);

  [[nodiscard]] bool Touches(glm::dvec3 low, glm::dvec3 high) const;
  // Pulled back as the game pulls it, until it holds the whole 8-block cube that the camera is in.
  [[nodiscard]] Frustum PulledBack(const Camera& camera) const;

 private:
  std::array<glm::dvec4, 4> planes_{};
};

// The sections with blocks that the game would draw if it had no frustum, about nearest first: those in `area`
// that can be reached from the camera through sections that are open in that direction.
std::vector<glm::ivec3> ReachableSections(const World& world, glm::dvec3 eye, const ViewArea& area);

// Every section with blocks, nearest first for a parallel view along `forward`.
std::vector<glm::ivec3> AllSections(const World& world, glm::dvec3 forward);

}  // namespace coreshot
