#include "game/block_state.h"

#include <algorithm>
#include <array>

#include "base/error.h"
#include "base/text.h"
#include "game/block_table.h"

namespace coreshot {
namespace {

struct Rename {
  std::string_view former;
  std::string_view current;
};

constexpr auto kRenames = std::to_array<Rename>({
    {"minecraft:sign", "minecraft:oak_sign"},
    {"minecraft:wall_sign", "minecraft:oak_wall_sign"},
    {"minecraft:grass_path", "minecraft:dirt_path"},
    {"minecraft:grass", "minecraft:short_grass"},
    {"minecraft:flowing_water", "minecraft:water"},
    {"minecraft:flowing_lava", "minecraft:lava"},
    {"minecraft:scute", "minecraft:turtle_scute"},
    {"minecraft:chain", "minecraft:iron_chain"},
});

void RenameProperties(BlockState& state) {
  const auto rename = [&](std::string_view block, const std::string& former, std::string_view name,
                          const auto& convert) {
    if (state.block.text() != block) return;
    if (const auto old = state.properties.extract(former)) state.properties.emplace(name, convert(old.mapped()));
  };
  rename("minecraft:jigsaw", "facing", "orientation", [](const std::string& facing) {  // 1.16
    return facing == "up" ? "up_north" : facing == "down" ? "down_south" : facing + "_up";
  });
  rename("minecraft:creaking_heart", "active", "creaking_heart_state",  // 1.21.5
         [](const std::string& active) { return active == "true" ? "awake" : "uprooted"; });
  rename("minecraft:creaking_heart", "creaking", "creaking_heart_state",  // 1.21.4
         [](const std::string& was) { return was == "active"    ? "awake"
                                             : was == "dormant" ? was
                                                                : "uprooted"; });
}

void UpgradeState(BlockState& state) {
  state.block = CurrentName(state.block);
  RenameProperties(state);
  if (state.block.text() == "minecraft:cauldron") {  // split in 1.17
    if (state.Number("level") > 0) {
      state.block = ResourceId("water_cauldron");
    } else {
      state.properties.erase("level");
    }
  }
  if (state.block.IsVanilla() && state.block.path().ends_with("_wall")) {  // sides had no height before 1.16
    for (auto& [name, value] : state.properties) {
      if (name == "up" || name == "waterlogged") continue;
      if (value == "true") value = "low";
      if (value == "false") value = "none";
    }
  }
}

std::string_view Unquote(std::string_view text) {
  const bool quoted = text.size() >= 2 && text.front() == text.back() && (text.front() == '"' || text.front() == '\'');
  return quoted ? text.substr(1, text.size() - 2) : text;
}

}  // namespace

BlockState BlockState::Parse(std::string_view text) {
  text = Trim(text);
  const std::size_t bracket = text.find('[');
  if (text.empty() || bracket == 0) FailInput("expected the name of a block");
  BlockState state{.block = ResourceId(text.substr(0, bracket))};
  if (bracket == std::string_view::npos) return state;
  if (!text.ends_with(']')) FailInput("\"{:.200}\" lacks its closing ]", text);
  for (const std::string_view pair : Split(text.substr(bracket + 1, text.size() - bracket - 2), ',')) {
    if (Trim(pair).empty()) continue;
    const std::vector<std::string_view> sides = Split(pair, '=');
    if (sides.size() != 2) FailInput(R"(expected property=value in "{:.200}", found "{:.60}")", text, pair);
    state.properties[std::string(Unquote(Trim(sides[0])))] = Unquote(Trim(sides[1]));
  }
  return state;
}

std::string_view BlockState::Get(std::string_view property) const {
  const auto found = properties.find(property);
  return found == properties.end() ? std::string_view() : found->second;
}

int BlockState::Number(std::string_view property) const { return ParseInt(Get(property)).value_or(0); }

std::string BlockState::Text() const {
  std::string text = block.Short();
  char separator = '[';
  for (const auto& [name, value] : properties) {
    text.append(1, std::exchange(separator, ',')).append(name).append(1, '=').append(value);
  }
  return properties.empty() ? text : text + ']';
}

std::vector<std::string> CompleteState(BlockState& state) {
  UpgradeState(state);
  const std::optional<BlockRow> row = FindBlockRow(state.block);
  if (!row) return {};
  std::vector<std::string> complaints;
  auto given = std::exchange(state.properties, {});
  for (const auto& [name, values] : row->properties) {
    std::string& value = state.properties[std::string(name)] = values.front();
    const auto found = given.find(name);
    if (found == given.end()) continue;
    if (std::ranges::count(values, found->second) > 0) {
      value = found->second;
    } else {
      complaints.push_back(fmt::format("{} has no {}={:.60}; it takes {}", state.block.Short(), name, found->second,
                                       ListSome({values.begin(), values.end()}, 30)));
    }
    given.erase(found);
  }
  for (const auto& [name, value] : given) {
    std::vector<std::string> known;
    known.reserve(state.properties.size());
    for (const auto& property : state.properties) known.push_back(property.first);
    complaints.push_back(
        fmt::format("{} has no property \"{:.60}\"{}", state.block.Short(), name, Suggest(name, known)));
  }
  return complaints;
}

ResourceId CurrentName(const ResourceId& block) {
  const auto* rename = std::ranges::find(kRenames, block.text(), &Rename::former);
  return rename == kRenames.end() ? block : ResourceId(rename->current);
}

ResourceId FormerName(const ResourceId& block) {
  const auto* rename = std::ranges::find(kRenames, block.text(), &Rename::current);
  return rename == kRenames.end() ? block : ResourceId(rename->former);
}

}  // namespace coreshot
