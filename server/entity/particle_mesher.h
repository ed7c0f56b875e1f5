#pragma once

#include "entity/canvas.h"
#include "world/entity.h"

namespace coreshot {

// Adds a particle as it is in the middle of its life. `origin` is at its position.
// One that no pack has sprites for is an input error.
void AddParticle(Canvas& canvas, const Particle& particle, const Pose& origin);

}  // namespace coreshot
