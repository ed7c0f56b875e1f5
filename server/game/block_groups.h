#pragma once

#include <string_view>

// The blocks that share a behaviour. Each group is a list of names, in which * may stand for a beginning or an end.
namespace coreshot::groups {

using Group = std::string_view;

inline constexpr Group kKindsOfAir = "air cave_air void_air";
inline constexpr Group kInvisible = "water lava bubble_column barrier light structure_void moving_piston";
inline constexpr Group kHeads = "*_skull *_wall_head creeper_head dragon_head piglin_head player_head zombie_head";
// With kHeads.
inline constexpr Group kBlockEntities =
    "*chest *_bed *_sign *_banner *shulker_box decorated_pot conduit *copper_golem_statue end_portal "
    "end_gateway";
inline constexpr Group kPartlyBlockEntities = "bell enchanting_table *campfire *_shelf";

inline constexpr Group kTranslucent =
    "*_stained_glass *_stained_glass_pane tinted_glass ice frosted_ice slime_block honey_block nether_portal";
inline constexpr Group kTranslucentOnceCutoutsMerged = "glass glass_pane redstone_wire";
inline constexpr Group kCutoutMipped =
    "*_leaves grass_block glass_pane *_bars *_chain hopper tripwire_hook mangrove_roots";
inline constexpr Group kSmallFlowers =
    "*dandelion poppy blue_orchid allium azure_bluet *_tulip oxeye_daisy cornflower lily_of_the_valley wither_rose "
    "torchflower *_eyeblossom";
inline constexpr Group kTallPlants =
    "sunflower lilac rose_bush peony tall_grass large_fern pitcher_plant tall_seagrass";
// With kSmallFlowers and kTallPlants.
inline constexpr Group kCutout =
    "glass *_sapling mangrove_propagule short_grass fern *bush *_dry_grass wheat carrots potatoes beetroots *_crop "
    "nether_wart melon_stem pumpkin_stem attached_* *_mushroom *_fungus crimson_roots warped_roots hanging_roots "
    "nether_sprouts vine *_vines *_vines_plant kelp kelp_plant seagrass *_coral *_fan cactus cactus_flower sugar_cane "
    "bamboo lily_pad *azalea *_dripleaf big_dripleaf_stem spore_blossom chorus_* cocoa glow_lichen resin_clump "
    "*moss_carpet pale_hanging_moss pink_petals wildflowers leaf_litter flower_pot potted_* *_door *_trapdoor ladder "
    "scaffolding *rail *_bed *torch lantern soul_lantern *copper_lantern *fire end_rod redstone_wire repeater "
    "comparator cobweb *spawner vault beacon conduit brewing_stand stonecutter *copper_grate *_amethyst_bud "
    "amethyst_cluster pointed_dripstone *sculk_sensor sculk_shrieker sculk_vein turtle_egg sea_pickle frogspawn";

inline constexpr Group kGlassLike = "glass *_stained_glass tinted_glass *copper_grate";
// With kGlassLike: these hide the faces between two of a kind, and water shows its overlay against them.
inline constexpr Group kHalfTransparent = "ice frosted_ice blue_ice slime_block honey_block";
inline constexpr Group kPanes = "*glass_pane *_bars";
inline constexpr Group kLeaves = "*_leaves";
inline constexpr Group kSinking = "soul_sand mud";
inline constexpr Group kAlwaysInWater = "water bubble_column kelp kelp_plant seagrass tall_seagrass";
inline constexpr Group kShapeBlocksLight =
    "*_slab *_stairs snow farmland dirt_path piston sticky_piston piston_head daylight_detector enchanting_table "
    "end_portal_frame lectern stonecutter *sculk_sensor sculk_shrieker *_shelf";

inline constexpr Group kGrassTinted =
    "grass_block short_grass fern potted_fern bush sugar_cane tall_grass large_fern pink_petals wildflowers";
inline constexpr Group kFlowerBeds = "pink_petals wildflowers";
inline constexpr Group kFoliageTinted = "oak_leaves jungle_leaves acacia_leaves dark_oak_leaves mangrove_leaves vine";
inline constexpr Group kWaterTinted = "water bubble_column water_cauldron";

inline constexpr Group kOffsetEveryWay = "short_grass fern *_dry_grass small_dripleaf";
// With kSmallFlowers and kTallPlants.
inline constexpr Group kOffsetSideways =
    "bamboo bamboo_sapling mangrove_propagule crimson_roots warped_roots hanging_roots nether_sprouts "
    "pointed_dripstone sulfur_spike";

constexpr bool Contains(Group group, std::string_view name) {
  while (!group.empty()) {
    const std::string_view pattern = group.substr(0, group.find(' '));
    if (pattern.starts_with('*') ? name.ends_with(pattern.substr(1))
        : pattern.ends_with('*') ? name.starts_with(pattern.substr(0, pattern.size() - 1))
                                 : name == pattern) {
      return true;
    }
    group.remove_prefix(pattern.size() < group.size() ? pattern.size() + 1 : pattern.size());
  }
  return false;
}

}  // namespace coreshot::groups
