#pragma once

#include "entity/canvas.h"
#include "world/entity.h"

namespace coreshot {

// Adds an item, block or text display. `origin` is at its position.
void AddDisplay(Canvas& canvas, const Entity& entity, const Pose& origin);

// Adds the name of an entity that always shows it, `height` blocks above its position.
void AddNameTag(Canvas& canvas, const Entity& entity, const Pose& origin, double height);

// From a name with properties, or from {Name, Properties}, completed. An unknown block is an input error.
BlockState ReadBlockState(const Json& json, const BlockLibrary& blocks);

// Adds a block's model without shading, as it is drawn outside the terrain. `block` is at its corner.
// Its type is the block's own unless one is given.
void AddLooseBlock(Canvas& canvas, const BlockState& state, const Pose& block, std::optional<RenderType> type = {});

}  // namespace coreshot
