#pragma once

#include <cstdint>
#include <optional>
#include <string_view>

#include "base/json.h"

// What the game keeps in its code about items, entities and old saves.
namespace coreshot {

// A table of assets/data/facts.json, which describes each.
Json Facts(std::string_view table);
// A table of assets/data/items.json; scripts/generate_tables.py describes them.
Json ItemFacts(std::string_view table);

// The value under the first key that is a list of names, as in block_groups.h, with `name` in it.
Json FindByGroup(const Json& table, std::string_view name);

struct Dye {
  std::string_view name;
  std::uint32_t color = 0;  // 0xRRGGBB
  std::uint32_t text_color = 0;
};

// By name or by number. Anything else is an input error.
const Dye& ReadDye(const Json& json);
const Dye& DyeNumbered(int number);
// The dye that a name such as light_blue_bed begins with.
std::optional<Dye> DyeOfName(std::string_view name);

}  // namespace coreshot
