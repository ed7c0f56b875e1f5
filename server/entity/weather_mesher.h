#pragma once

#include "entity/canvas.h"
#include "world/world.h"

namespace coreshot {

// Adds the rain and snow around the camera, relative to it.
void AddWeather(Canvas& canvas, const World& world);

}  // namespace coreshot
