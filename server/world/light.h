#pragma once

#include "world/world.h"

namespace coreshot {

// Computes sky and block light for chunks that have just been added, on all cores, and lets it spread between them and
// the chunks lit earlier. Stored light is left as it is. The palette must be resolved and the sections surveyed.
void LightChunks(World& world, std::span<Chunk* const> added);

}  // namespace coreshot
