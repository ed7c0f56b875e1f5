#pragma once

#include "entity/canvas.h"
#include "world/world.h"

namespace coreshot {

struct BlockEntity {
  const BlockState& state;
  Tags tags;
  glm::ivec3 position{0};
  const World* world = nullptr;  // null for a block display
};

// Adds what the game draws of a block by code, if anything. `block` is at the corner of its block.
// Tags that make no sense are an input error.
void AddBlockEntity(Canvas& canvas, const BlockEntity& entity, const Pose& block);

}  // namespace coreshot
