#pragma once

#include <map>
#include <string>
#include <string_view>
#include <vector>

#include "game/resource_id.h"

namespace coreshot {

struct BlockState {
  ResourceId block;
  std::map<std::string, std::string, std::less<>> properties;

  // From text such as oak_stairs[facing=east,half=top].
  static BlockState Parse(std::string_view text);

  // Empty when the state has no such property.
  [[nodiscard]] std::string_view Get(std::string_view property) const;
  [[nodiscard]] bool Is(std::string_view property) const { return Get(property) == "true"; }
  // 0 when the state has no such property.
  [[nodiscard]] int Number(std::string_view property) const;
  [[nodiscard]] std::string Text() const;
};

// Brings a state to today's names, and gives a block that we know exactly its properties, the missing ones at their
// defaults. Returns a complaint for each property or value that the block does not have.
std::vector<std::string> CompleteState(BlockState& state);

// The name that a block or its item has today.
ResourceId CurrentName(const ResourceId& block);
// The name that older assets know a block by; the same name when it never changed.
ResourceId FormerName(const ResourceId& block);

}  // namespace coreshot
