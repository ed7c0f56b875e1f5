#include "world/legacy_ids.h"

#include "assets/assets.h"
#include "world/data_version.h"

namespace coreshot {
namespace {

const Json& Table() {
  static const Json kTable = Json::Parse(assets::LegacyJson());
  return kTable;
}

}  // namespace

StateId LegacyIds::Add(int id, int data) {
  if (const auto mod = mod_names_.find(id); mod != mod_names_.end())
    return palette_.Add(BlockState{ResourceId(mod->second)});
  // The game reads data that a block has no use for as the block's first state.
  for (const int tried : {data, 0, 5, 2, 1}) {
    const Json state = Table()[fmt::format("{}:{}", id, tried)];
    if (state) return palette_.Add(BlockState::Parse(state.String()), data_version::kLastOf1_13);
  }
  return palette_.Add(BlockState{ResourceId("unknown", fmt::format("id_{}", id))});
}

BiomeId AddLegacyBiome(Palette& palette, int id) {
  if (id < 0 || id == 255) return kDefaultBiome;
  return palette.AddBiome("minecraft:" + Table()["biomes"][std::to_string(id)].StringOr(fmt::format("id_{}", id)));
}

}  // namespace coreshot
