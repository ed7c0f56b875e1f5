#pragma once

#include "game/camera.h"
#include "world/saved_world.h"

namespace coreshot {

// A good place to look at a saved world from: the saved player's eye, else above the spawn, else above the middle
// of the nearest land. A world without a finished chunk is an input error.
Camera ChooseViewpoint(SavedWorld& save);

}  // namespace coreshot
