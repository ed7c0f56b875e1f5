#pragma once

#include <string_view>

#include "base/json.h"

// NBT as commands spell it. Numbers lose their types, and arrays become lists.
namespace coreshot {

// Reads one value from the start of `text`, and leaves what follows it.
Json TakeSnbt(std::string_view& text);
// The value must be all of `text`.
Json ParseSnbt(std::string_view text);

}  // namespace coreshot
