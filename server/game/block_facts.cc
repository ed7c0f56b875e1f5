#include "game/block_facts.h"

#include <algorithm>
#include <array>
#include <functional>

#include "game/block_groups.h"
#include "game/block_table.h"
#include "game/random.h"

namespace coreshot {
namespace {

using namespace groups;  // NOLINT(google-build-using-namespace): they are this file's vocabulary

// A vanilla block state, for asking about.
class Subject {
 public:
  explicit Subject(const BlockState& state) : state_(state), name_(state.block.path()) {}

  [[nodiscard]] bool In(Group group) const { return Contains(group, name_); }
  const BlockState* operator->() const { return &state_; }

 private:
  const BlockState& state_;
  std::string_view name_;
};

struct Lamp {
  Group blocks;
  int level;
};

// Blocks that shine only while they have lit=true.
constexpr auto kLamps = std::to_array<Lamp>({
    {"redstone_lamp campfire copper_bulb waxed_copper_bulb", 15},
    {"*furnace smoker", 13},
    {"*exposed_copper_bulb", 12},
    {"soul_campfire", 10},
    {"*redstone_ore", 9},
    {"*weathered_copper_bulb", 8},
    {"redstone_torch redstone_wall_torch", 7},
    {"*oxidized_copper_bulb", 4},
    {"*candle_cake", 3},
});

int TrialSpawnerEmission(std::string_view phase) {
  return Contains("inactive cooldown", phase) ? 0 : phase == "waiting_for_players" ? 4 : 8;
}

int Emission(const Subject& block, int of_default_state) {
  for (const Lamp& lamp : kLamps) {
    if (block.In(lamp.blocks)) return block->Is("lit") ? lamp.level : 0;
  }
  if (block.In("*candle")) return block->Is("lit") ? 3 * block->Number("candles") : 0;
  if (block.In("sea_pickle")) return block->Is("waterlogged") ? 3 + (3 * block->Number("pickles")) : 0;
  if (block.In("light")) return block->Number("level");
  if (block.In("respawn_anchor")) return block->Number("charges") * 15 / 4;
  if (block.In("cave_vines*")) return block->Is("berries") ? 14 : 0;
  if (block.In("glow_lichen")) return 7;
  if (block.In("vault")) return block->Get("vault_state") == "inactive" ? 6 : 12;
  if (block.In("trial_spawner")) return TrialSpawnerEmission(block->Get("trial_spawner_state"));
  return of_default_state;
}

int Opacity(const Subject& block, const BlockRow& row, const BlockFacts& facts) {
  if (facts.shape.opaque_cube || block.In("tinted_glass")) return 15;
  if (facts.fluid != Fluid::kNone) return 1;
  const auto waterlogged = std::ranges::find(row.properties, "waterlogged", &BlockRow::Property::name);
  const bool only_for_its_water = waterlogged != row.properties.end() && waterlogged->values.front() == "true";
  return row.default_opacity == 1 && !only_for_its_water ? 1 : 0;
}

void SetLight(BlockFacts& facts, const Subject& block, const BlockRow& row) {
  facts.emission = Emission(block, row.default_emission);
  facts.opacity = Opacity(block, row, facts);
  facts.shape_blocks_light = block.In(kShapeBlocksLight) && !facts.shape.opaque_cube;
  facts.full_bright = block.In("magma_block") || block->Get("sculk_sensor_phase") == "active";
  const bool sunken_cube = block.In(kSinking) || (block.In("snow") && facts.shape.opaque_cube);
  facts.darkens_corners = sunken_cube || (facts.shape.full_collision && !block.In(kGlassLike) && !block.In("barrier"));
  facts.closes_corners = facts.darkens_corners && facts.opacity > 0 && !block.In(kLeaves);
}

void SetFluid(BlockFacts& facts, const Subject& block) {
  if (block.In("lava")) facts.fluid = Fluid::kLava;
  if (block.In(kAlwaysInWater) || block->Is("waterlogged")) facts.fluid = Fluid::kWater;
  const int level = block.In("water lava") ? block->Number("level") : 0;
  if (facts.fluid != Fluid::kNone) facts.fluid_ninths = level < 8 ? 8 - level : 8;
  facts.shows_water_overlay = block.In(kGlassLike) || block.In(kHalfTransparent) || block.In(kLeaves);
  facts.powder_snow = block.In("powder_snow");
}

std::optional<Layer> LayerOf(const Subject& block, LayerChoice choice) {
  if (choice == LayerChoice::kByQuad) return std::nullopt;
  const bool merged = choice == LayerChoice::kByBlock;
  if (block.In(kTranslucent) || (merged && block.In(kTranslucentOnceCutoutsMerged))) return Layer::kTranslucent;
  if (block.In("tripwire")) return Layer::kTripwire;
  if (block.In(kCutoutMipped)) return merged ? Layer::kCutout : Layer::kCutoutMipped;
  return block.In(kCutout) || block.In(kSmallFlowers) || block.In(kTallPlants) ? Layer::kCutout : Layer::kSolid;
}

void SetJoining(BlockFacts& facts, const Subject& block) {
  facts.family = std::hash<std::string_view>()(block->block.path());
  if (block.In(kGlassLike) || block.In(kHalfTransparent) || facts.powder_snow) facts.joining = Joining::kAlways;
  if (block.In("mangrove_roots")) facts.joining = Joining::kVertical;
  if (!block.In(kPanes)) return;
  facts.joining = Joining::kPane;
  for (const auto& [name, value] : block->properties) {
    if (const auto side = ParseDirection(name); side && value == "true") facts.connections |= Bit(*side);
  }
}

std::uint32_t FixedTint(const Subject& block) {
  const auto pack = [](int red, int green, int blue) {
    return static_cast<std::uint32_t>(red << 16 | green << 8 | blue);
  };
  if (block.In("spruce_leaves")) return 0x619961;
  if (block.In("birch_leaves")) return 0x80A755;
  if (block.In("lily_pad")) return 0x208030;
  if (block.In("attached_*")) return 0xE0C71C;
  if (block.In("melon_stem pumpkin_stem")) {
    const int age = block->Number("age");
    return pack(32 * age, 255 - (8 * age), 4 * age);
  }
  if (block.In("redstone_wire")) {
    const float power = static_cast<float>(block->Number("power")) / 15;
    const float red = power > 0 ? (0.6F * power) + 0.4F : 0.3F;
    const float green = std::max(0.0F, (0.7F * power * power) - 0.5F);
    return pack(static_cast<int>(255 * red), static_cast<int>(255 * green), 0);
  }
  return 0xFFFFFF;
}

void SetTint(BlockFacts& facts, const Subject& block) {
  if (block.In(kGrassTinted)) facts.tint = Tint::kGrass;
  if (block.In(kFoliageTinted)) facts.tint = Tint::kFoliage;
  if (block.In("leaf_litter")) facts.tint = Tint::kDryFoliage;
  if (block.In(kWaterTinted)) facts.tint = Tint::kWater;
  facts.fixed_tint = FixedTint(block);
  facts.first_tint_is_white = block.In(kFlowerBeds);
  facts.tint_from_below = block->Get("half") == "upper";
}

void SetRandomness(BlockFacts& facts, const Subject& block) {
  if (block.In(kOffsetEveryWay)) facts.max_offset_down = block.In("small_dripleaf") ? 0.1F : 0.2F;
  const bool planted = (block.In(kSmallFlowers) && !block.In("potted_*")) || block.In(kTallPlants);
  if (planted || block.In(kOffsetEveryWay) || block.In(kOffsetSideways)) {
    facts.max_offset_sideways = block.In("pointed_dripstone sulfur_spike") ? 0.125F : 0.25F;
  }
  if (block->Get("half") == "upper") facts.seed_step = Step(Direction::kDown);
  if (const auto facing = ParseDirection(block->Get("facing")); facing && block->Get("part") == "foot") {
    facts.seed_step = Step(*facing);
  }
}

}  // namespace

std::optional<BlockFacts> KnownBlockFacts(const BlockState& state, const Generation& rules) {
  const std::optional<BlockRow> row = FindBlockRow(state.block);
  if (!row) return std::nullopt;
  const Subject block(state);
  BlockFacts facts{.shape = row->ShapeOf(state), .air = block.In(kKindsOfAir), .layer = LayerOf(block, rules.layers)};
  if (facts.air || block.In(kInvisible)) facts.drawing = Drawing::kNothing;
  if (block.In("beacon")) facts.drawing = Drawing::kModelAndBeam;
  if (block.In(kBlockEntities) || block.In(kHeads)) facts.drawing = Drawing::kBlockEntity;
  if (block.In(kPartlyBlockEntities) || state.Is("has_book")) facts.drawing = Drawing::kModelAndBlockEntity;
  SetFluid(facts, block);
  SetLight(facts, block, *row);
  SetJoining(facts, block);
  SetTint(facts, block);
  SetRandomness(facts, block);
  return facts;
}

std::optional<Layer> LayerOfBlock(const ResourceId& block, LayerChoice choice) {
  return LayerOf(Subject(BlockState{block}), choice);
}

BlockFacts GuessBlockFacts(const BlockState& state, const BlockShape& shape) {
  BlockFacts facts{.shape = shape};
  if (state.Is("waterlogged")) {
    facts.fluid = Fluid::kWater;
    facts.fluid_ninths = 8;
    facts.opacity = 1;
  }
  if (shape.opaque_cube) facts.opacity = 15;
  facts.darkens_corners = facts.closes_corners = shape.opaque_cube;
  if (state.block.IsVanilla()) SetRandomness(facts, Subject(state));
  return facts;
}

glm::vec3 RandomOffset(const BlockFacts& facts, glm::ivec3 position) {
  if (facts.max_offset_sideways == 0) return glm::vec3(0);
  const std::int64_t seed = PositionSeed({position.x, 0, position.z});
  const auto fraction = [&](int shift) { return static_cast<float>((seed >> shift) & 15) / 15; };
  const auto sideways = [&](int shift) {
    return std::clamp((fraction(shift) - 0.5F) / 2, -facts.max_offset_sideways, facts.max_offset_sideways);
  };
  return {sideways(0), (fraction(4) - 1) * facts.max_offset_down, sideways(8)};
}

}  // namespace coreshot
