#include "world/palette.h"

#include "base/limits.h"
#include "base/text.h"
#include "game/block_groups.h"
#include "game/block_table.h"
#include "world/connections.h"

namespace coreshot {
namespace {

std::uint16_t NextId(std::size_t count) {
  if (count >= limits::kBlockStates) FailInput("more than {} kinds of block or biome", limits::kBlockStates);
  return count;
}

// {Name, Properties}; from 26.3 {id, properties}, a name alone, or in a list of both kinds {"": name}.
BlockState ReadEntry(const Nbt& entry) {
  if (entry.type() == NbtType::kString) return BlockState::Parse(entry.String());
  if (entry[""]) return ReadEntry(entry[""]);
  BlockState state{.block = ResourceId((entry["id"] ? entry["id"] : entry["Name"]).String())};
  for (const Nbt& property : entry[entry["properties"] ? "properties" : "Properties"].Children()) {
    state.properties[std::string(property.name())] = property.String();
  }
  return state;
}

}  // namespace

Palette::Palette(const ResourceId& default_biome)
    : states_{{.state = {ResourceId("air")}}}, biome_names_{default_biome} {
  biome_ids_[default_biome.text()] = kDefaultBiome;
}

template <typename Make>
std::uint16_t Palette::Remember(Ids& ids, std::string_view key, const Make& make) {
  {
    const std::shared_lock lock(mutex_);
    if (const auto found = ids.find(ToAbsl(key)); found != ids.end()) return found->second;
  }
  const std::uint16_t id = make();
  const std::scoped_lock lock(mutex_);
  return ids.try_emplace(ToAbsl(key), id).first->second;
}

StateId Palette::Add(BlockState state, int version) {
  if (version < data_version::kSmoothStoneSlabs && state.block.text() == "minecraft:stone_slab")
    state.block = ResourceId("smooth_stone_slab");
  if (version < data_version::kWireSides && state.block.text() == "minecraft:redstone_wire") ExtendWire(state);
  if (state.block.IsVanilla() && groups::Contains(groups::kKindsOfAir, state.block.path())) return kAir;
  std::vector<std::string> complaints = CompleteState(state);
  const std::string key = state.Text() + ListSome(complaints);
  const std::scoped_lock lock(mutex_);
  const auto [entry, is_new] = by_text_.try_emplace(key, NextId(states_.size()));
  if (is_new) states_.push_back({std::move(state), std::move(complaints)});
  return entry->second;
}

StateId Palette::Add(const Nbt& entry, int version) {
  const int upgrades = version < data_version::kSmoothStoneSlabs ? 2 : version < data_version::kWireSides ? 1 : 0;
  return Remember(by_nbt_[upgrades], entry.raw(), [&] { return Add(ReadEntry(entry), version); });
}

BiomeId Palette::AddBiome(std::string_view name) {
  return Remember(biome_ids_, name, [&] {
    ResourceId biome(name);
    const std::scoped_lock lock(mutex_);
    const BiomeId id = NextId(biome_names_.size());
    biome_names_.push_back(std::move(biome));
    return id;
  });
}

void Palette::Resolve(Resources& resources) {
  while (blocks_.size() < states_.size()) blocks_.push_back(&resources.blocks().Get(states_[blocks_.size()].state));
  while (biomes_.size() < biome_names_.size()) biomes_.push_back(&resources.biomes().Get(biome_names_[biomes_.size()]));
}

BlockState ParseTypedBlock(std::string_view text, const BlockLibrary& blocks) {
  BlockState state = BlockState::Parse(text);
  const bool turned = state.properties.contains("rotation");
  if (const std::vector<std::string> complaints = CompleteState(state); !complaints.empty()) {
    FailInput("{}", complaints.front());
  }
  if (!turned && state.properties.contains("rotation") && groups::Contains("*_sign *_banner", state.block.Short())) {
    state.properties["rotation"] = std::to_string(blocks.rules().default_sign_rotation);
  }
  if (!blocks.Exists(state.block)) {
    FailInput("unknown block \"{}\"{}", state.block.Short(), Suggest(state.block.path(), KnownBlockNames()));
  }
  return state;
}

}  // namespace coreshot
