#include "mesh/quad_order.h"
#include "mesh/tint_blender.h"
#include "tests/support/scenes.h"

namespace coreshot::test {
namespace {

Quads LayerOf(const std::string& commands, Layer layer = Layer::kSolid, const VideoSettings& video = {}) {
  return MeshOf(*Build(commands), video)[layer];
}

// The quad that faces that way and has its first vertex there.
Quad Find(const Quads& quads, Direction facing, glm::vec3 first_vertex) {
  const auto found = std::ranges::find_if(
      quads, [&](const Quad& quad) { return quad[0].normal == NormalOf(facing) && quad[0].position == first_vertex; });
  EXPECT_NE(found, quads.end());
  return found == quads.end() ? Quad() : *found;
}

template <typename Read>
std::vector<int> Each(const Quad& quad, const Read& read) {
  return {read(quad[0]), read(quad[1]), read(quad[2]), read(quad[3])};
}
std::vector<int> Reds(const Quad& quad) {
  return Each(quad, [](const Vertex& vertex) { return vertex.color.r; });
}
std::vector<int> BlockLights(const Quad& quad) {
  return Each(quad, [](const Vertex& vertex) { return vertex.light.x; });
}

std::vector<int> FirstReds(const Quads& quads) {
  std::vector<int> reds;
  for (const Quad& quad : quads) reds.push_back(quad[0].color.r);
  return reds;
}

TEST(Mesh, FacesComeInOrderWithTheirShade) {
  // Down, up, north, south, west, east: 0.5, 1, 0.8, 0.8, 0.6 and 0.6 of 255, rounded down.
  EXPECT_THAT(FirstReds(LayerOf("setblock 5 5 5 stone")), ElementsAre(127, 255, 204, 204, 153, 153));
  EXPECT_THAT(FirstReds(MeshOf(*Build("setblock 5 5 5 stone", MakeResources(), Dimension::kNether))[Layer::kSolid]),
              ElementsAre(229, 229, 204, 204, 153, 153));
}

TEST(Mesh, BlocksComeXFastestThenYThenZ) {
  const Quads quads = LayerOf("setblock 0 0 2 stone\nsetblock 0 2 0 stone\nsetblock 2 0 0 stone");
  EXPECT_EQ(quads.at(1)[0].position, glm::vec3(2, 1, 0));
  EXPECT_EQ(quads.at(7)[0].position, glm::vec3(0, 3, 0));
  EXPECT_EQ(quads.at(13)[0].position, glm::vec3(0, 1, 2));
}

TEST(Mesh, HiddenFacesAreCulled) {
  EXPECT_EQ(LayerOf("fill 0 0 0 1 0 0 stone").size(), 10);
  EXPECT_EQ(LayerOf("fill 15 0 0 16 0 0 stone").size(), 5) << "across sections";
  EXPECT_EQ(LayerOf("fill 0 0 0 1 0 0 oak_slab").size(), 10);
  EXPECT_EQ(LayerOf("setblock 0 0 0 stone\nsetblock 1 0 0 oak_slab").size(), 11);
  EXPECT_EQ(LayerOf("setblock 0 0 0 oak_slab[type=top]\nsetblock 1 0 0 oak_slab").size(), 12);
  EXPECT_EQ(LayerOf("fill 0 0 0 1 0 0 glass", Layer::kTranslucent).size(), 10);
  EXPECT_EQ(LayerOf("setblock 0 0 0 glass\nsetblock 1 0 0 red_stained_glass", Layer::kTranslucent).size(), 12);
  EXPECT_EQ(LayerOf("fill 0 0 0 1 0 0 oak_leaves", Layer::kCutout).size(), 12);
}

constexpr const char* kFloor = "fill 0 0 0 10 0 10 stone\n";

TEST(Mesh, OcclusionDarkensTheCornersBesideABlock) {
  // One of four cells is 0.2 open: 0.8 x 255. The top's vertices are NW, SW, SE, NE.
  const std::string beside = kFloor + std::string("setblock 4 1 5 stone\n");
  EXPECT_THAT(Reds(Find(LayerOf(beside), Direction::kUp, {5, 1, 5})), ElementsAre(204, 204, 255, 255));
  EXPECT_THAT(Reds(Find(LayerOf(beside), Direction::kUp, {5, 1, 6})), ElementsAre(204, 255, 255, 255));
  EXPECT_THAT(Reds(Find(LayerOf(beside + "setblock 5 1 4 stone"), Direction::kUp, {5, 1, 5})),
              ElementsAre(153, 204, 255, 204));
  EXPECT_THAT(Reds(Find(LayerOf(beside, Layer::kSolid, {.smooth_lighting = false}), Direction::kUp, {5, 1, 5})),
              ElementsAre(255, 255, 255, 255));
}

TEST(Mesh, AWalledOffDiagonalIsReplacedByTheEastSide) {
  // The diagonal is stone, but the game counts the open east side in its place: 0.6, not 0.4.
  const Quads quads = LayerOf(kFloor + std::string("fill 4 1 4 4 2 5 stone\nfill 5 1 4 5 2 4 stone"));
  EXPECT_EQ(Find(quads, Direction::kUp, {5, 1, 5})[0].color.r, 153);
}

TEST(Mesh, APartialFaceIsShadedByWhereItLies) {
  // The slab's side is 0.8 open at the floor and fully open a block up, so 0.9 at half height; then x 0.8.
  const Quads quads = LayerOf("setblock 5 0 4 stone\nsetblock 5 1 5 oak_slab");
  EXPECT_THAT(Reds(Find(quads, Direction::kNorth, {6, 1.5F, 5})), ElementsAre(183, 163, 163, 183));
}

TEST(Mesh, SmoothLightIsTheMeanOfFourCells) {
  // Two blocks east of a torch: the west corners average 13, 12, 12 and 11, the east ones 12, 11, 11 and 10.
  const std::string commands = kFloor + std::string("setblock 3 1 5 torch");
  EXPECT_THAT(BlockLights(Find(LayerOf(commands), Direction::kUp, {5, 1, 5})), ElementsAre(192, 192, 176, 176));
  EXPECT_THAT(
      BlockLights(Find(LayerOf(commands, Layer::kSolid, {.smooth_lighting = false}), Direction::kUp, {5, 1, 5})),
      ElementsAre(192, 192, 192, 192));
}

TEST(Mesh, AnElementsOwnLightCountsOnlyWhereTheVersionHasIt) {
  const Files pack = {{"models/block/stone.json", R"({"textures": {"a": "block/stone"}, "elements": [
      {"from": [0,0,0], "to": [16,16,16], "light_emission": 7, "faces": {"up": {"texture": "#a"}}}]})"}};
  const auto light = [&](const char* version) {
    return MeshOf(*Build("setblock 0 0 0 stone", MakeResources(pack, version)))[Layer::kSolid].at(0)[0].light.x;
  };
  EXPECT_EQ(light("1.21.2"), 112);
  EXPECT_EQ(light("1.21.1"), 0);
}

TEST(Mesh, TexelsChooseTheLayerFromVersion261) {
  const auto mesh = MeshOf(*Build("setblock 0 0 0 grass_block\nsetblock 2 0 0 ice", MakeResources({}, "26.1")));
  EXPECT_EQ(mesh[Layer::kSolid].size(), 6);
  EXPECT_EQ(mesh[Layer::kCutout].size(), 4);
  EXPECT_EQ(mesh[Layer::kTranslucent].size(), 6);
}

TEST(Fluids, ASourceSlopesTowardAirButNotTowardStone) {
  // 8/9 with a weight of 10, against two cells of air.
  const Quads lone = LayerOf("setblock 1 1 1 water", Layer::kTranslucent);
  EXPECT_NEAR(lone.at(0)[0].position.y, 1 + 80.0 / 9 / 12 - 0.001, 1e-5);
  EXPECT_EQ(lone.size(), 2 + 1 + 8);
  EXPECT_EQ(lone.at(0)[0].color, (Rgba{0x3F, 0x76, 0xE4, 255}));
  const Quads pool = LayerOf("fill 0 0 0 2 1 2 stone\nsetblock 1 1 1 water", Layer::kTranslucent);
  EXPECT_NEAR(pool.at(0)[0].position.y, 1 + 8.0 / 9 - 0.001, 1e-5);
  EXPECT_EQ(pool.size(), 2);
}

TEST(Fluids, WaterloggedBlocksHoldWaterExceptWhereTheyCoverIt) {
  EXPECT_EQ(LayerOf("setblock 1 1 1 oak_slab[waterlogged=true]", Layer::kTranslucent).size(), 2 + 8);
}

TEST(Fluids, LavaIsSolidAndLit) {
  const Quad top = LayerOf("setblock 1 1 1 lava").at(0);
  EXPECT_EQ(top[0].color, (Rgba{255, 255, 255, 255}));
  EXPECT_EQ(top[0].light.x, 240);
}

TEST(Tint, IsBlendedAcrossABiomeBorder) {
  const auto scene = Build("fill 0 0 0 31 0 15 water");
  World& world = scene->world();
  const BiomeId swamp = world.palette().AddBiome("swamp");
  world.palette().Resolve(scene->resources());
  world.SectionAt({1, 0, 0})->biomes = Cells<BiomeId, kSectionBiomes>(swamp);
  const auto red = [&](int x, int radius) {
    return TintBlender(world, {x >> 4, 0, 0}, radius).Blend(Tint::kWater, {x & 15, 8, 8}).r * 255;
  };
  EXPECT_FLOAT_EQ(red(8, 2), 0x3F);
  EXPECT_FLOAT_EQ(red(24, 2), 0x61);
  EXPECT_NEAR(red(15, 7), (8.5 * 0x3F + 6.5 * 0x61) / 15, 3);  // the border is ragged, around the middle of x = 16
  EXPECT_THAT(red(15, 0), testing::AnyOf(testing::FloatEq(0x3F), testing::FloatEq(0x61)));
}

TEST(QuadOrder, SortsFarToNearAndSkipsBackFaces) {
  const QuadOrder order(LayerOf("setblock 0 0 0 stone"));
  std::vector<std::uint32_t> indices;
  order.WriteIndices({.eye = {0.5F, 9, 0.5F}, .skips_back_faces = true}, indices);
  EXPECT_THAT(indices, ElementsAre(4, 5, 6, 6, 7, 4));
  order.WriteIndices({.eye = {0.5F, 0.5F, -9}, .sorts = true}, indices);
  EXPECT_EQ(indices.front(), 4 * 3);  // south
  EXPECT_EQ(indices.back(), 4 * 2);   // north
}

}  // namespace
}  // namespace coreshot::test
