#pragma once

#include "game/version.h"
#include "mesh/neighborhood.h"
#include "mesh/tint_blender.h"
#include "mesh/vertex.h"

namespace coreshot {

// What the meshers of blocks and of fluids share while they work on one section.
struct MeshContext {
  const Generation& rules;
  const Neighborhood& around;
  TintBlender tints;
  glm::ivec3 origin;
  Dimension dimension;
  bool smooth_lighting;
  PerLayer<Quads*> out;  // null for a layer that is not wanted

  [[nodiscard]] float FaceShade(Direction direction) const {
    constexpr PerDirection<float> kShades = {0.5F, 1, 0.8F, 0.8F, 0.6F, 0.6F};
    return dimension == Dimension::kNether && Axis(direction) == 1 ? 0.9F : kShades[direction];
  }
};

}  // namespace coreshot
