#pragma once

#include "mesh/mesh_context.h"
#include "pack/atlas.h"

namespace coreshot {

struct FluidSprites {
  explicit FluidSprites(const Atlas& block_atlas);

  const Atlas& atlas;
  const Sprite& still_water;
  const Sprite& flowing_water;
  const Sprite& water_overlay;
  const Sprite& still_lava;
  const Sprite& flowing_lava;
};

// Adds the faces of the water or lava at `local` in the section, in the game's order.
void MeshFluid(MeshContext& context, const FluidSprites& sprites, glm::ivec3 local);

}  // namespace coreshot
