#pragma once

#include "render/painter.h"

namespace coreshot {

// Draws the clouds into the bound target, where the game would.
void DrawClouds(const Painter& painter);

}  // namespace coreshot
