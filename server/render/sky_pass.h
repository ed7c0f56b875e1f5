#pragma once

#include "render/painter.h"

namespace coreshot {

// Draws the sky, the sunrise, the sun, the moon and the stars into the bound target, where the game would.
void DrawSky(const Painter& painter);

}  // namespace coreshot
