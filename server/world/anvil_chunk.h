#pragma once

#include <memory>

#include "world/nbt.h"
#include "world/world.h"

namespace coreshot {

// A chunk as the game saves it from 1.18 on. Its position is left for the caller. Null for one that has not finished
// generating. Only the world's palette is changed, so threads may read chunks at once.
std::unique_ptr<Chunk> ReadAnvilChunk(const Nbt& root, World& world);

}  // namespace coreshot
