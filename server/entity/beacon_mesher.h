#pragma once

#include "entity/canvas.h"
#include "world/world.h"

namespace coreshot {

// Adds the beam of the beacon at `position`, if it has a base and sees the sky. `block` is at the corner of its block.
void AddBeaconBeam(Canvas& canvas, const World& world, glm::ivec3 position, const Pose& block);

}  // namespace coreshot
