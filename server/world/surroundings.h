#pragma once

#include "game/settings.h"
#include "world/scene.h"

namespace coreshot {

// The chunks around `eye` must have been read.
Surroundings SurroundingsAt(Scene& scene, glm::dvec3 eye);

}  // namespace coreshot
