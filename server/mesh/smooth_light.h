#pragma once

#include <array>

#include "mesh/neighborhood.h"
#include "pack/bake.h"

namespace coreshot {

// For vertices 0 to 3: how open each is to the light, from 0.2 to 1, and its block and sky light times 16.
struct CornerShades {
  std::array<float, 4> openness{1, 1, 1, 1};
  std::array<glm::ivec2, 4> light{};
};

// Smooth lighting at the four corners of a whole side of `cell`. A flush face is lit from the cell in front of it.
CornerShades ShadeSide(const Neighborhood& around, Neighborhood::Cell cell, Direction side, bool flush,
                       CornerLight rule);

// The same, for a quad that may cover only part of the side.
CornerShades ShadeWithin(const CornerShades& side, const BakedQuad& quad);

}  // namespace coreshot
