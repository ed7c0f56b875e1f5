#pragma once

#include "entity/canvas.h"
#include "world/entity.h"

namespace coreshot {

// Adds a sign of any kind with its text. `block` is at the corner of its block.
void AddSignBlock(Canvas& canvas, const BlockState& state, const Tags& tags, const Pose& block);

// Degrees, from a block's "facing" or its "rotation" in sixteenths of a turn.
double YawOf(const BlockState& state);

}  // namespace coreshot
