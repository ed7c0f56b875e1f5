#pragma once

#include <cstdint>
#include <span>

#include "world/palette.h"

namespace coreshot {

// Names what cannot be drawn of these chunks, and counts their blocks that are not air.
// It is an input error if they hold a block of the game that only its client jar could draw, and the stack has none.
std::uint64_t ReportBlocks(std::span<Chunk* const> chunks, const Palette& palette, const PackStack& stack,
                           Diagnostics& diagnostics);

}  // namespace coreshot
