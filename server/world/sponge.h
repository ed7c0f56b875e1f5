#pragma once

#include "world/nbt.h"
#include "world/world.h"

namespace coreshot {

// Fills an empty world from a Sponge schematic (versions 1 to 3), its least corner at 0,0,0.
// Returns how many entities it holds besides.
std::size_t ReadSponge(const Nbt& root, World& world);

}  // namespace coreshot
