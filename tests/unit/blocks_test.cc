#include "base/text.h"
#include "game/block_facts.h"
#include "game/block_groups.h"
#include "game/block_table.h"
#include "game/random.h"
#include "tests/support/checks.h"

namespace coreshot::test {
namespace {

std::string Completed(const std::string& text) {
  BlockState state = BlockState::Parse(text);
  CompleteState(state);
  return state.Text();
}

BlockFacts FactsOf(const std::string& text, const char* version = "1.21.11") {
  const std::optional<BlockFacts> facts =
      KnownBlockFacts(BlockState::Parse(Completed(text)), *FindGameVersion(version)->rules);
  EXPECT_TRUE(facts) << text;
  return facts.value_or(BlockFacts());
}

TEST(Random, PositionSeedsMatchTheTable) {
  struct Row {
    glm::ivec3 position;
    std::int64_t seed;
    int of_four;
  };
  for (const Row row : {Row{{0, 0, 0}, 0, 2},
                        {{1, 64, 1}, 50782340185060, 1},
                        {{-5, 70, 12}, -18661031759246, 1},
                        {{1000, 64, -1000}, -13171143507709, 0}}) {
    EXPECT_EQ(PositionSeed(row.position), row.seed);
    EXPECT_EQ(JavaRandom(row.seed).NextInt(4), row.of_four);
  }
}

TEST(Random, MatchesJava) {
  EXPECT_EQ(JavaRandom(0).NextLong(), -4962768465676381896);
  EXPECT_DOUBLE_EQ(JavaRandom(0).NextDouble(), 0.730967787376657);
  EXPECT_EQ(JavaRandom(0).NextInt(100), 60);
}

TEST(Random, PlantsAreOffsetByTheirColumn) {
  // The seed of column 0,0 is 0, so each offset is at its least.
  EXPECT_TRUE(Near(RandomOffset(FactsOf("short_grass"), {0, 77, 0}), {-0.25, -0.2, -0.25}));
  EXPECT_TRUE(Near(RandomOffset(FactsOf("poppy"), {0, 0, 0}), {-0.25, 0, -0.25}));
  EXPECT_TRUE(Near(RandomOffset(FactsOf("pointed_dripstone"), {0, 0, 0}), {-0.125, 0, -0.125}));
  EXPECT_TRUE(Near(RandomOffset(FactsOf("potted_red_tulip"), {0, 0, 0}), {0, 0, 0}));
  // Column 1,0: 3129871^2 x 42317861 + 11 x 3129871 = 0x7908515f475b5b2a modulo 2^64, which gives b, 5 and 7.
  EXPECT_TRUE(Near(RandomOffset(FactsOf("short_grass"), {1, 0, 0}),
                   {(11.0 / 15 - 0.5) / 2, (5.0 / 15 - 1) * 0.2, (7.0 / 15 - 0.5) / 2}));
}

TEST(BlockState, MissingPropertiesTakeTheirDefaults) {
  EXPECT_EQ(Completed("minecraft:oak_stairs[ facing = east ]"),
            "oak_stairs[facing=east,half=bottom,shape=straight,waterlogged=false]");
  EXPECT_EQ(Completed("mod:thing[b=1,a=2]"), "mod:thing[a=2,b=1]");
}

TEST(BlockState, OldNamesAreBroughtUpToDate) {
  EXPECT_EQ(Completed("grass"), "short_grass");
  EXPECT_EQ(Completed("grass_path"), "dirt_path");
  EXPECT_EQ(Completed("cauldron[level=2]"), "water_cauldron[level=2]");
  EXPECT_THAT(Completed("cobblestone_wall[east=true,up=true]"), AllOf(HasSubstr("east=low"), HasSubstr("up=true")));
}

TEST(BlockFacts, LightDependsOnTheState) {
  for (const auto& [state, emission] : std::map<std::string, int>{{"furnace", 0},
                                                                  {"furnace[lit=true]", 13},
                                                                  {"redstone_torch[lit=false]", 0},
                                                                  {"red_candle[lit=true,candles=3]", 9},
                                                                  {"sea_pickle[pickles=4]", 15},
                                                                  {"light[level=4]", 4},
                                                                  {"waxed_weathered_copper_bulb[lit=true]", 8},
                                                                  {"torch", 14}}) {
    EXPECT_EQ(FactsOf(state).emission, emission) << state;
  }
  for (const auto& [state, opacity] : std::map<std::string, int>{{"stone", 15},
                                                                 {"glass", 0},
                                                                 {"tinted_glass", 15},
                                                                 {"oak_leaves", 1},
                                                                 {"oak_slab", 0},
                                                                 {"oak_slab[type=double]", 15},
                                                                 {"oak_slab[waterlogged=true]", 1},
                                                                 {"tube_coral[waterlogged=false]", 0},
                                                                 {"snow[layers=8]", 15}}) {
    EXPECT_EQ(FactsOf(state).opacity, opacity) << state;
  }
}

TEST(BlockFacts, StairsHideOnlyWhatTheyTouch) {
  const BlockShape shape = FactsOf("oak_stairs[facing=east]").shape;
  EXPECT_EQ(shape.full_faces, Bit(Direction::kDown) | Bit(Direction::kEast));
  EXPECT_EQ(shape.faces[Direction::kWest].count(), 128);
  EXPECT_EQ(shape.faces[Direction::kNorth].count(), 192);
}

TEST(BlockFacts, LayersFollowTheVersion) {
  EXPECT_EQ(FactsOf("glass", "1.21.10").layer, Layer::kCutout);
  EXPECT_EQ(FactsOf("glass", "1.21.11").layer, Layer::kTranslucent);
  EXPECT_EQ(FactsOf("glass", "26.1").layer, std::nullopt);
  EXPECT_EQ(FactsOf("oak_leaves", "1.21.10").layer, Layer::kCutoutMipped);
  EXPECT_EQ(FactsOf("oak_leaves", "1.21.11").layer, Layer::kCutout);
  EXPECT_EQ(FactsOf("sea_lantern").layer, Layer::kSolid);
}

TEST(BlockFacts, EveryPatternOfAGroupNamesABlock) {
  const std::vector<std::string> names = KnownBlockNames();
  for (const groups::Group group :
       {groups::kInvisible, groups::kBlockEntities, groups::kTranslucent, groups::kCutoutMipped, groups::kSmallFlowers,
        groups::kTallPlants, groups::kCutout, groups::kGlassLike, groups::kHalfTransparent, groups::kShapeBlocksLight,
        groups::kGrassTinted}) {
    for (const std::string_view pattern : Words(group)) {
      EXPECT_TRUE(std::ranges::any_of(names, [&](const auto& name) { return groups::Contains(pattern, name); }))
          << pattern;
    }
  }
}

}  // namespace
}  // namespace coreshot::test
