#include "game/facts.h"

#include <algorithm>
#include <array>

#include "assets/assets.h"
#include "game/block_groups.h"

namespace coreshot {
namespace {

constexpr auto kDyes = std::to_array<Dye>({
    {"white", 0xF9FFFE, 0xFFFFFF},
    {"orange", 0xF9801D, 0xFF681F},
    {"magenta", 0xC74EBD, 0xFF00FF},
    {"light_blue", 0x3AB3DA, 0x9AC0CD},
    {"yellow", 0xFED83D, 0xFFFF00},
    {"lime", 0x80C71F, 0xBFFF00},
    {"pink", 0xF38BAA, 0xFF69B4},
    {"gray", 0x474F52, 0x808080},
    {"light_gray", 0x9D9D97, 0xD3D3D3},
    {"cyan", 0x169C9C, 0x00FFFF},
    {"purple", 0x8932B8, 0xA020F0},
    {"blue", 0x3C44AA, 0x0000FF},
    {"brown", 0x835432, 0x8B4513},
    {"green", 0x5E7C16, 0x00FF00},
    {"red", 0xB02E26, 0xFF0000},
    {"black", 0x1D1D21, 0x000000},
});

}  // namespace

Json Facts(std::string_view table) {
  static const Json kFacts = Json::Parse(assets::FactsJson());
  return kFacts[table];
}

Json ItemFacts(std::string_view table) {
  static const Json kFacts = Json::Parse(assets::ItemsJson());
  return kFacts[table];
}

Json FindByGroup(const Json& table, std::string_view name) {
  for (const auto& [group, value] : table.Members()) {
    if (groups::Contains(group, name)) return value;
  }
  return {};
}

const Dye& DyeNumbered(int number) { return kDyes[number & 15]; }

const Dye& ReadDye(const Json& json) {
  if (!json.IsString()) return DyeNumbered(json.Int());
  const auto* const dye = std::ranges::find(kDyes, json.String(), &Dye::name);
  if (dye == kDyes.end()) json.Expected("the name of a dye");
  return *dye;
}

std::optional<Dye> DyeOfName(std::string_view name) {
  const auto* const dye = std::ranges::find_if(kDyes, [&](const Dye& each) {
    return name.starts_with(each.name) && name.substr(each.name.size()).starts_with('_');
  });
  return dye == kDyes.end() ? std::nullopt : std::optional(*dye);
}

}  // namespace coreshot
