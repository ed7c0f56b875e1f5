#include "tests/support/scenes.h"
#include "world/visibility.h"

namespace coreshot::test {
namespace {

TEST(Light, FallsByOneABlockAcrossChunks) {
  const auto scene = Build("setblock 15 0 15 torch");
  EXPECT_EQ(BlockLight(scene->world().LightAt({15, 0, 15})), 14);
  EXPECT_EQ(BlockLight(scene->world().LightAt({18, -2, 19})), 5);
  EXPECT_EQ(BlockLight(scene->world().LightAt({15, 14, 15})), 0);
}

TEST(Light, GoesRoundAWall) {
  const auto scene = Build("setblock 0 0 0 glowstone\nfill 1 -1 -1 1 1 1 stone");
  EXPECT_EQ(BlockLight(scene->world().LightAt({2, 0, 0})), 15 - 6);
}

TEST(Light, SkyCreepsUnderARoof) {
  const auto scene = Build("fill -20 5 -20 20 5 20 stone\nsetblock 0 5 0 glass");
  EXPECT_EQ(SkyLight(scene->world().LightAt({0, 0, 0})), 15);
  EXPECT_EQ(SkyLight(scene->world().LightAt({-2, 0, -1})), 12);
  EXPECT_EQ(SkyLight(scene->world().LightAt({18, 0, 0})), 12);
}

TEST(Light, WaterDimsTheSky) {
  const auto scene = Build("fill -9 0 -9 9 4 9 water");
  EXPECT_EQ(SkyLight(scene->world().LightAt({0, 4, 0})), 14);
  EXPECT_EQ(SkyLight(scene->world().LightAt({0, 0, 0})), 10);
}

TEST(Light, ASlabIsLitButSealsARoom) {
  const auto scene = Build("fill 0 0 0 2 2 2 stone hollow\nsetblock 1 2 1 oak_slab");
  EXPECT_EQ(SkyLight(scene->world().LightAt({1, 2, 1})), 15);
  EXPECT_EQ(SkyLight(scene->world().LightAt({1, 1, 1})), 0);
}

TEST(Light, TheNetherHasNoSky) {
  EXPECT_EQ(Build("setblock 0 0 0 stone", MakeResources(), Dimension::kNether)->world().LightAt({0, 1, 0}), 0);
}

TEST(Visibility, SectionsBehindSolidGroundAreSkipped) {
  const std::string ground = "fill -48 0 -48 63 47 63 stone\n";
  const auto reaches = [](const std::string& commands, double eye_y) {
    return std::ranges::count(ReachableSections(Build(commands)->world(), {8, eye_y, 8}, {{0, 0}, 3}),
                              glm::ivec3(0, 1, 0)) > 0;
  };
  EXPECT_FALSE(reaches(ground, 50));
  EXPECT_TRUE(reaches(ground + "fill 3 20 3 3 47 3 air", 50));
  EXPECT_TRUE(reaches(ground, 3)) << "from inside a block the game culls nothing";
}

TEST(Visibility, TheAreaIsRound) {
  const ViewArea area{{10, 10}, 8};
  EXPECT_TRUE(area.Contains({18, 10}));
  EXPECT_FALSE(area.Contains({19, 10}));
  EXPECT_TRUE(area.Contains({16, 17}));
  EXPECT_FALSE(area.Contains({17, 17}));
}

}  // namespace
}  // namespace coreshot::test
