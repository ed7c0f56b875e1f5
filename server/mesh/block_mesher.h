#pragma once

#include "mesh/mesh_context.h"

namespace coreshot {

// Adds the quads of the model of the block at `local` in the section, in the game's order.
void MeshBlock(MeshContext& context, glm::ivec3 local);

}  // namespace coreshot
