#pragma once

#include <string>
#include <vector>

#include "pack/item_library.h"

namespace coreshot {

// The item as a give command would name it, plain first and then once for each branch of its definition or each of its
// overrides. Some may look alike.
std::vector<std::string> ItemCases(const ResourceId& item, const ItemLibrary::Source& source);

}  // namespace coreshot
