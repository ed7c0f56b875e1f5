#pragma once

#include <vector>

#include "game/version.h"
#include "pack/model.h"
#include "pack/sprite.h"

namespace coreshot {

// The slab that the game makes of one layer of a flat item: its front and back, and then its edges.
std::vector<ModelElement> GenerateLayer(const Sprite& sprite, int layer, ItemEdges edges);

}  // namespace coreshot
