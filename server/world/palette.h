#pragma once

#include <absl/container/flat_hash_map.h>

#include <mutex>
#include <shared_mutex>
#include <span>
#include <string>
#include <vector>

#include "pack/resources.h"
#include "world/chunk.h"
#include "world/data_version.h"
#include "world/nbt.h"

namespace coreshot {

// Numbers the block states and biomes of one world. The numbers depend on which thread came first, so nothing that
// a user sees may depend on their order.
class Palette {
 public:
  explicit Palette(const ResourceId& default_biome);

  // Several threads may call these three at once.
  // From a file: a property that the block does not have is dropped, and remembered in ComplaintsAbout().
  // `version` is its DataVersion.
  StateId Add(BlockState state, int version = data_version::kNewest);
  // An entry of a file's palette, in any of its forms.
  StateId Add(const Nbt& entry, int version);
  BiomeId AddBiome(std::string_view name);

  // Looks up what has been added since the last call. The accessors below then cover it.
  void Resolve(Resources& resources);

  [[nodiscard]] std::span<const Block* const> blocks() const { return blocks_; }
  [[nodiscard]] const BlockFacts& FactsOf(StateId id) const { return blocks_[id]->facts; }
  [[nodiscard]] const BlockState& StateOf(StateId id) const { return states_[id].state; }
  [[nodiscard]] const std::vector<std::string>& ComplaintsAbout(StateId id) const { return states_[id].complaints; }
  [[nodiscard]] const ColoredBiome& BiomeOf(BiomeId id) const { return *biomes_[id]; }
  [[nodiscard]] const ResourceId& BiomeName(BiomeId id) const { return biome_names_[id]; }

 private:
  struct Entry {
    BlockState state;
    std::vector<std::string> complaints;
  };
  using Ids = absl::flat_hash_map<std::string, std::uint16_t>;

  // `make` runs, without the lock, when `key` is new.
  template <typename Make>
  std::uint16_t Remember(Ids& ids, std::string_view key, const Make& make);

  std::shared_mutex mutex_;  // guards the five members below while threads are adding
  Ids by_text_;
  std::array<Ids, 3> by_nbt_;  // by how many upgrades an entry needs
  Ids biome_ids_;
  std::vector<Entry> states_;
  std::vector<ResourceId> biome_names_;

  std::vector<const Block*> blocks_;
  std::vector<const ColoredBiome*> biomes_;
};

// From text that a person typed: an unknown block, property or value is an input error.
BlockState ParseTypedBlock(std::string_view text, const BlockLibrary& blocks);

}  // namespace coreshot
