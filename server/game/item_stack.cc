#include "game/item_stack.h"

#include <algorithm>

#include "base/error.h"
#include "base/snbt.h"
#include "base/text.h"
#include "game/block_groups.h"
#include "game/block_state.h"
#include "game/color.h"
#include "game/facts.h"

namespace coreshot {
namespace {

constexpr groups::Group kAlwaysGlinting =
    "enchanted_golden_apple enchanted_book written_book experience_bottle nether_star end_crystal debug_stick";

void AddTagAsComponents(ItemStack& stack, const Json& tag) {
  for (const auto& [component, paths] : Facts("item_tags").Members()) {
    for (const Json& path : paths.OneOrMany()) {
      Json value = tag;
      const std::string keys = path.String();
      for (const std::string_view key : Split(keys, '.')) value = value[key];
      if (value) stack.components[component] = value;
    }
  }
  if (tag) stack.components["custom_data"] = tag;
}

// The game adds components faster than our table, so only a name that is nearly a known one is taken for a slip.
std::string ComponentName(std::string_view text) {
  std::string name = ResourceId(Trim(text)).Short();
  std::vector<std::string> known = {std::string(kStateComponent)};
  for (const Json& each : ItemFacts("components").Items()) known.push_back(each.String());
  if (std::ranges::count(known, name) > 0) return name;
  if (const std::string near = Suggest(name, known); !near.empty()) FailInput("unknown component \"{}\"{}", name, near);
  return name;
}

// `text` starts after the [, and is left after the ].
void TakeComponents(ItemStack& stack, std::string_view& text) {
  while (!(text = Trim(text)).starts_with(']')) {
    const bool removed = text.starts_with('!');
    const std::size_t end = text.find_first_of("=,]");
    if (end == std::string_view::npos || removed == (text[end] == '=')) {
      FailInput("expected component=value or ] at: {:.40}", text);
    }
    const std::string name = ComponentName(text.substr(0, end).substr(removed ? 1 : 0));
    text.remove_prefix(removed ? end : end + 1);
    stack.components[name] = removed ? Json() : TakeSnbt(text);
    text = Trim(text);
    if (text.starts_with(',')) text.remove_prefix(1);
  }
  text.remove_prefix(1);
}

}  // namespace

ItemStack ItemStack::Parse(std::string_view text) {
  text = Trim(text);
  const std::size_t end = std::min(text.find_first_of("[{ "), text.size());
  if (end == 0) FailInput("expected the name of an item");
  ItemStack stack{ResourceId(text.substr(0, end))};
  text.remove_prefix(end);
  if (text.starts_with('[')) TakeComponents(stack, text = text.substr(1));
  if (text.starts_with('{')) AddTagAsComponents(stack, TakeSnbt(text));
  if (Trim(text).empty()) return stack;
  stack.count = ParseInt(Trim(text)).value_or(0);
  if (stack.count < 1) FailInput("expected a count after the item, found \"{:.40}\"", Trim(text));
  return stack;
}

std::optional<ItemStack> ItemStack::Read(const Json& json) {
  const Json id = json.IsString() ? json : json["id"];
  if (!id.IsString() || ResourceId(id.String()).Short() == "air") return std::nullopt;
  ItemStack stack{CurrentName(ResourceId(id.String()))};
  if (json.IsString()) return stack;
  stack.count = json["count"].IntOr(json["Count"].IntOr(1));
  AddTagAsComponents(stack, json["tag"]);
  for (const auto& [name, value] : json["components"].Members()) {
    const bool removed = name.starts_with('!');
    stack.components[ResourceId(name.substr(removed ? 1 : 0)).Short()] = removed ? Json() : value;
  }
  return stack;
}

Json ItemStack::Get(std::string_view component) const {
  const auto found = components.find(component);
  return found == components.end() ? Facts("item_components")[id.Short()][component] : found->second;
}

bool ItemStack::HasGlint() const {
  if (const Json forced = Get("enchantment_glint_override")) return forced.Bool();
  Json enchantments = Get("enchantments");
  if (enchantments.IsObject() && enchantments["levels"]) enchantments = enchantments["levels"];
  const bool enchanted = enchantments.IsArray() ? !enchantments.Items().empty() : !enchantments.Members().empty();
  return enchanted || Get("lodestone_tracker") ||
         (groups::Contains(kAlwaysGlinting, id.Short()) && !components.contains("enchantment_glint_override"));
}

int ItemStack::MaxDamage() const { return Get("max_damage").IntOr(ItemFacts("durability")[id.Short()].IntOr(0)); }

int ItemStack::MaxCount() const { return Get("max_stack_size").IntOr(ItemFacts("stack_size")[id.Short()].IntOr(64)); }

int ItemStack::Damage() const { return std::clamp(Get("damage").IntOr(0), 0, std::max(MaxDamage(), 0)); }

std::optional<std::uint32_t> ItemStack::DyedColor() const {
  const Json color = Get("dyed_color");
  return color ? std::optional(ReadColor(color.IsObject() ? color["rgb"] : color) & 0xFFFFFF) : std::nullopt;
}

Json ItemStack::CustomModelData(std::string_view list, int index) const {
  const Json data = Get("custom_model_data");
  // It was one number until 1.21.3, which the game upgrades to the first of the floats.
  if (!data.IsObject()) return list == "floats" && index == 0 ? data : Json();
  const std::vector<Json> items = data[list].Items();
  return static_cast<std::size_t>(index) < items.size() ? items[index] : Json();
}

}  // namespace coreshot
