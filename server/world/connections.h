#pragma once

#include <span>

#include "world/world.h"

namespace coreshot {

// Numbered blocks did not store what the game could work out from their neighbours or their block entities: the sides
// of fences, panes, walls and wire, the corners of stairs, the other half of a door, the colour of a bed. This fills
// that in, for those of `chunks` that lack it and those beside them. Doing so again, with more chunks read, gives what
// doing so once would. The palette must be resolved and the sections surveyed; afterwards the palette must be resolved
// again.
void ConnectBlocks(World& world, std::span<Chunk* const> chunks);

// Before 1.16 a wire ran through to the far side, or made a cross, without saying so.
void ExtendWire(BlockState& wire);

}  // namespace coreshot
