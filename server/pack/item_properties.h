#pragma once

#include <optional>

#include "base/json.h"
#include "game/display_context.h"
#include "game/item_stack.h"
#include "game/settings.h"
#include "pack/biome_library.h"

// What item definitions, and the overrides before them, ask about an item. `node` is the JSON object that asks.
namespace coreshot {

struct ShownItem {
  const ItemStack& stack;
  DisplayContext context = DisplayContext::kGui;
  Dimension dimension = Dimension::kOverworld;
  float sun_turns = 0;  // 0 at noon, 0.5 at midnight
  int moon_phase = 0;
};

// Without "minecraft:".
std::string KindOf(const Json& node, std::string_view key);

bool ConditionHolds(const Json& node, const ShownItem& item);
bool CaseMatches(const Json& node, const Json& when, const ShownItem& item);
float RangeValue(const Json& node, const ShownItem& item);
// Absent for a name that the game does not have.
std::optional<float> PredicateValue(std::string_view name, const ShownItem& item);
// 0xAARRGGBB.
std::uint32_t TintColor(const Json& node, const ItemStack& stack, const BiomeLibrary& biomes);

}  // namespace coreshot
