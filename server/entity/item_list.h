#pragma once

#include <string>
#include <vector>

#include "entity/canvas.h"

// Lists of items, as a give command names them.
namespace coreshot {

std::vector<std::string> AllItems(Resources& resources);
// Those that have a blockstate.
std::vector<std::string> BlockItems(Resources& resources);
// Those whose look in that context comes from a user's pack, once for each different look that its definition gives.
std::vector<std::string> ChangedItems(const Canvas& canvas, DisplayContext context);

}  // namespace coreshot
