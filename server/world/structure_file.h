#pragma once

#include "world/nbt.h"
#include "world/world.h"

namespace coreshot {

// Fills an empty world from a Sponge, Litematica, MCEdit or structure block's file, whichever its content says it is.
// Its least corner is at 0,0,0.
void ReadStructureFile(const Nbt& root, World& world);

}  // namespace coreshot
