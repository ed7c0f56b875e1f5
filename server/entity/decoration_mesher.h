#pragma once

#include "entity/canvas.h"
#include "world/entity.h"

// `origin` is at the entity's position.
namespace coreshot {

void AddItemFrame(Canvas& canvas, const Entity& entity, const Pose& origin);
void AddPainting(Canvas& canvas, const Entity& entity, const Pose& origin);
void AddDroppedItem(Canvas& canvas, const Entity& entity, const Pose& origin);

}  // namespace coreshot
