#pragma once

#include "entity/canvas.h"
#include "world/entity.h"

// Each adds the figure with what it wears and holds. `feet` is at the entity's position.
namespace coreshot {

void AddArmorStand(Canvas& canvas, const Entity& entity, const Pose& feet);
// A player or a mannequin, standing.
void AddPlayer(Canvas& canvas, const Entity& entity, const Pose& feet);

}  // namespace coreshot
