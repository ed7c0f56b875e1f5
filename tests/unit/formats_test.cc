// Each kind of world and schematic, and the kinds of fault that have broken other tools.
#include <fmt/core.h>

#include <numeric>

#include "tests/support/property.h"
#include "tests/support/scenes.h"
#include "world/anvil_chunk.h"
#include "world/packed.h"
#include "world/structure_file.h"

namespace coreshot::test {
namespace {

using Members = std::map<std::string, Tag>;
using Placed = std::vector<std::tuple<int, int, int>>;  // an index, an id and its data

class Formats : public testing::Test {
 protected:
  void ReadStructure(const Members& root) {
    NewWorld();
    ReadStructureFile(NbtDocument(Bytes(NbtFile(Compound(root)))).root(), *parts_.world);
    Finish();
  }

  void ReadChunk(const Tag& root) {
    NewWorld();
    parts_.world->Add(ReadAnvilChunk(NbtDocument(Bytes(NbtFile(root))).root(), *parts_.world));
    Finish();
  }

  // 8 x 2 x 8 blocks.
  void ReadMcEdit(const Placed& placed, Members more = {}) {
    std::string blocks(128, 0);
    std::string data(128, 0);
    for (const auto& [index, id, value] : placed) std::tie(blocks[index], data[index]) = std::pair(id, value);
    more.insert({{"Width", Int(8)},
                 {"Height", Int(2)},
                 {"Length", Int(8)},
                 {"Blocks", ByteArray(blocks)},
                 {"Data", ByteArray(data)}});
    ReadStructure(more);
  }

  [[nodiscard]] World& world() const { return scene_->world(); }
  [[nodiscard]] std::string At(int x, int y, int z) const {
    return world().palette().StateOf(world().StateAt({x, y, z})).Text();
  }
  [[nodiscard]] std::string BiomeAt(glm::ivec3 cell) const {
    return world().palette().BiomeName(world().BiomeOfCell(cell)).Short();
  }

 private:
  void NewWorld() {
    parts_ = {MakeResources(), std::make_unique<World>(Dimension::kOverworld, ResourceId("plains"), 0)};
  }
  void Finish() {
    StageClock clock;
    scene_ = std::make_unique<Scene>(std::move(parts_), clock);
  }

  SceneParts parts_;
  std::unique_ptr<Scene> scene_;
};

Tag Xyz(int x, int y, int z, Members more = {}) {
  more.insert({{"x", Int(x)}, {"y", Int(y)}, {"z", Int(z)}});
  return Compound(more);
}

Tag Ints(int x, int y, int z) { return List({Int(x), Int(y), Int(z)}); }

Tag OldChunk(int version, const Members& level) {
  return Compound({{"DataVersion", Int(version)}, {"Level", Compound(level)}});
}

Tag Region(const Tag& position, const Tag& size, const std::vector<int>& indices, Members more = {}) {
  more.insert({{"Position", position},
               {"Size", size},
               {"BlockStatePalette", PaletteList({"air", "stone", "dirt", "sand", "gravel"})},
               {"BlockStates", Packed(indices, 3, true)}});
  return Compound(more);
}

TEST(PackedIndices, AnyRunOfAnyWidthReadsAsItWasWritten) {
  ForAll([](bool straddle) {
    const int bits = AnyInt(1, 16);
    std::vector<int> indices(AnyInt(1, 200));
    for (int& index : indices) index = AnyInt(0, (1 << bits) - 1);
    std::vector<std::uint16_t> ids(std::size_t{1} << bits);
    std::iota(ids.begin(), ids.end(), 0);
    const std::string longs = Packed(indices, bits, straddle).payload.substr(4);
    const PackedIndices packed{longs, bits, straddle};
    packed.ExpectCount(indices.size(), "data");
    const int first = AnyInt(0, static_cast<int>(indices.size()) - 1);
    std::vector<std::uint16_t> read(AnyInt(0, static_cast<int>(indices.size()) - first));
    packed.Read(first, ids, read);
    RC_ASSERT(std::equal(read.begin(), read.end(), indices.begin() + first));
  });
}

TEST_F(Formats, PackingGoesByTheDataVersion) {
  std::vector<std::string> palette(17, "stone");
  palette.back() = "dirt";
  std::vector<int> indices(4096);
  indices[12] = indices[4095] = 16;  // the first of them straddles two longs, or begins the second
  for (const auto& [version, straddle] : {std::pair(2230, true), {2566, false}}) {
    const Tag section =
        Compound({{"Y", Int(1)}, {"Palette", PaletteList(palette)}, {"BlockStates", Packed(indices, 5, straddle)}});
    ReadChunk(OldChunk(version, {{"Status", Text("full")}, {"Sections", List({section})}}));
    EXPECT_THAT((std::array{At(11, 16, 0), At(12, 16, 0), At(15, 31, 15)}), ElementsAre("stone", "dirt", "dirt"));
  }
}

TEST_F(Formats, ThePalettesOf26_3HaveThreeForms) {
  const auto section = [](int y, const Tag& palette) {
    std::vector<int> indices(4096);
    indices[1] = 1;
    return Compound(
        {{"Y", Int(y)}, {"block_states", Compound({{"palette", palette}, {"data", Packed(indices, 4, false)}})}});
  };
  const Tag log = Compound({{"id", Text("minecraft:oak_log")}, {"properties", Compound({{"axis", Text("x")}})}});
  ReadChunk(AnvilChunk({0, 0}, {section(0, List({Text("minecraft:stone"), Text("minecraft:oak_log")})),
                                section(1, List({Compound({{"", Text("minecraft:dirt")}}), log}))}));
  EXPECT_THAT((std::array{At(0, 0, 0), At(1, 0, 0), At(0, 16, 0), At(1, 16, 0)}),
              ElementsAre("stone", "oak_log[axis=y]", "dirt", "oak_log[axis=x]"));
}

TEST_F(Formats, NumberedChunksHaveIdsDataAndBiomes) {
  std::string blocks(4096, 0);
  std::string data(2048, 0);
  std::string high(2048, 0);
  blocks[0] = blocks[1] = 35;
  blocks[2] = 1;
  data[0] = '\xe1';
  high[1] = 2;
  std::string biomes(256, 2);
  biomes[(2 * 16) + 6] = 12;
  const Tag section =
      Compound({{"Y", Int(2)}, {"Blocks", ByteArray(blocks)}, {"Data", ByteArray(data)}, {"Add", ByteArray(high)}});
  ReadChunk(OldChunk(0, {{"Sections", List({section})}, {"Biomes", ByteArray(biomes)}}));
  EXPECT_THAT((std::array{At(0, 32, 0), At(1, 32, 0), At(2, 32, 0)}),
              ElementsAre("orange_wool", "red_wool", "unknown:id_513"));
  EXPECT_EQ(BiomeAt({0, 9, 0}), "desert");
  EXPECT_EQ(BiomeAt({1, 9, 0}), "snowy_tundra");
  EXPECT_TRUE(world().palette().BiomeOf(world().BiomeOfCell({1, 9, 0})).known);
  EXPECT_EQ(SkyLight(world().LightAt({0, 31, 0})), 14);  // under a block, and computed
}

TEST_F(Formats, AChunkOfBeforeAnvilIsInColumns) {
  std::string blocks(32768, 0);
  blocks[(3 * 2048) + (5 * 128) + 70] = 3;
  ReadChunk(OldChunk(0, {{"Blocks", ByteArray(blocks)}, {"Data", ByteArray(std::string(16384, 0))}}));
  EXPECT_EQ(At(3, 70, 5), "dirt");
}

TEST_F(Formats, RenamesAndChangedPropertiesGoByTheDataVersion) {
  const auto read = [&](int version, const std::string& state) {
    ReadStructure({{"DataVersion", Int(version)},
                   {"size", Ints(1, 1, 1)},
                   {"palette", PaletteList({state})},
                   {"blocks", List({Compound({{"pos", Ints(0, 0, 0)}, {"state", Int(0)}})})}});
    return At(0, 0, 0);
  };
  EXPECT_THAT(read(1631, "stone_slab"), testing::StartsWith("smooth_stone_slab"));
  EXPECT_THAT(read(1976, "stone_slab"), testing::StartsWith("stone_slab"));
  EXPECT_EQ(read(2230, "redstone_wire[north=side]"),
            "redstone_wire[east=none,north=side,power=0,south=side,west=none]");
  EXPECT_EQ(read(2586, "redstone_wire"), "redstone_wire[east=none,north=none,power=0,south=none,west=none]");
  EXPECT_EQ(read(2230, "jigsaw[facing=east]"), "jigsaw[orientation=east_up]");
  EXPECT_EQ(read(2230, "grass_path"), "dirt_path");
  EXPECT_EQ(read(3465, "grass"), "short_grass");
  EXPECT_THAT(read(3465, "chain[axis=x]"), testing::StartsWith("iron_chain[axis=x"));
}

TEST_F(Formats, AStructureUsesItsFirstPaletteAndLeavesVoidsOut) {
  const Tag stand = Compound({{"pos", List({Double(1.5), Double(0), Double(0.5)})},
                              {"nbt", Compound({{"id", Text("minecraft:armor_stand")}})}});
  Members root = {{"DataVersion", Int(3700)},
                  {"size", Ints(2, 1, 1)},
                  {"entities", List({stand})},
                  {"palettes", List({PaletteList({"oak_planks"}), PaletteList({"birch_planks"})})},
                  {"blocks", List({Compound({{"pos", Ints(1, 0, 0)}, {"state", Int(0)}})})}};
  ReadStructure(root);
  EXPECT_THAT((std::array{At(0, 0, 0), At(1, 0, 0)}), ElementsAre("air", "oak_planks"));
  EXPECT_TRUE(Near(world().entities().at(0).position, {1.5, 0, 0.5}));
  root["size"] = Ints(1, 1, 1);
  EXPECT_THAT(InputError([&] { ReadStructure(root); }), HasSubstr("outside"));
}

TEST_F(Formats, LitematicRegionsLieAtTheirLeastCornerAndAreNotMirrored) {
  const Tag frame =
      Compound({{"id", Text("minecraft:item_frame")}, {"Pos", List({Double(-0.5), Double(0.5), Double(0.5)})}});
  const Tag sign = Xyz(1, 0, 0, {{"Text1", Text("hello")}});
  ReadStructure({{"MinecraftDataVersion", Int(3700)},
                 {"Regions", Compound({{"a", Region(Xyz(-5, 10, 0), Xyz(-3, 1, 1), {1, 2, 3},
                                                    {{"Entities", List({frame})}, {"TileEntities", List({sign})}})},
                                       {"b", Region(Xyz(-6, 11, 0), Xyz(2, -2, 1), {0, 4, 4, 0})}})}});
  EXPECT_THAT((std::array{At(0, 0, 0), At(1, 0, 0), At(2, 0, 0), At(1, 1, 0), At(2, 1, 0)}),
              ElementsAre("stone", "dirt", "gravel", "gravel", "air"));
  EXPECT_TRUE(Near(world().entities().at(0).position, {1.5, 0.5, 0.5}));
  EXPECT_EQ(world().ChunkAt({0, 0})->block_tags.at(Chunk::KeyOf({1, 0, 0}))["Text1"].String(), "hello");
}

TEST_F(Formats, AHugeDeclaredVolumeIsRefusedBeforeItIsMade) {
  const auto error = [&](const Members& root) { return InputError([&] { ReadStructure(root); }); };
  const Tag huge = Region(Xyz(0, 0, 0), Xyz(9'000'000, 9'000'000, -9'000'000), {1});
  EXPECT_THAT(error({{"MinecraftDataVersion", Int(3700)}, {"Regions", Compound({{"a", huge}})}}),
              HasSubstr("too short"));
  EXPECT_THAT(error({{"DataVersion", Int(3700)}, {"size", Ints(900'000, 9000, 900'000)}, {"blocks", List({})}}),
              HasSubstr("sections"));
  EXPECT_THAT(error({{"Width", Int(65535)},
                     {"Height", Int(65535)},
                     {"Length", Int(65535)},
                     {"Blocks", ByteArray("x")},
                     {"Data", ByteArray("x")}}),
              HasSubstr("too short"));
}

TEST_F(Formats, McEditNamesTheBlocksOfMods) {
  std::string high(64, 0);
  high[0] = 0x10;
  ReadMcEdit({{0, 44, 0}, {1, 1, 1}},
             {{"AddBlocks", ByteArray(high)},
              {"SchematicaMapping", Compound({{"Mod:ore", Int(300)}, {"minecraft:stone", Int(1)}})}});
  EXPECT_THAT((std::array{At(0, 0, 0), At(1, 0, 0)}), ElementsAre("mod:ore", "granite"));
}

TEST_F(Formats, FencesPanesAndWallsJoinTheirNeighbours) {
  ReadMcEdit({{0, 85, 0}, {1, 85, 0}, {2, 1, 0}, {3, 102, 0}, {9, 18, 0}, {32, 139, 0}, {33, 139, 0}, {34, 139, 0}});
  EXPECT_THAT(At(1, 0, 0), HasSubstr("east=true,north=false,south=false,waterlogged=false,west=true"));
  EXPECT_THAT(At(3, 0, 0), AllOf(HasSubstr("east=false"), HasSubstr("west=true")));
  EXPECT_THAT(At(0, 0, 4), HasSubstr("up=true"));
  EXPECT_THAT(At(1, 0, 4), AllOf(HasSubstr("east=low"), HasSubstr("up=false")));
}

TEST_F(Formats, StairsTurnCorners) {
  // Data 0 faces east, and 3 north.
  ReadMcEdit({{8, 53, 0}, {9, 53, 3}, {32, 53, 3}, {33, 53, 0}});
  EXPECT_THAT(At(0, 0, 1), HasSubstr("shape=outer_left"));
  EXPECT_THAT(At(1, 0, 1), HasSubstr("shape=straight"));
  EXPECT_THAT(At(1, 0, 4), HasSubstr("shape=inner_left"));
}

TEST_F(Formats, TheHalvesOfDoorsPlantsAndChestsAgree) {
  ReadMcEdit({{0, 64, 5}, {64, 64, 8}, {2, 175, 4}, {66, 175, 10}, {4, 54, 3}, {5, 54, 3}, {7, 2, 0}, {71, 78, 0}});
  EXPECT_THAT(At(0, 0, 0), HasSubstr("facing=south,half=lower,hinge=left,open=true"));
  EXPECT_THAT(At(0, 1, 0), HasSubstr("facing=south,half=upper,hinge=left,open=true"));
  EXPECT_EQ(At(2, 1, 0), "rose_bush[half=upper]");
  EXPECT_THAT((std::array{At(4, 0, 0), At(5, 0, 0)}), ElementsAre(HasSubstr("type=right"), HasSubstr("type=left")));
  EXPECT_EQ(At(7, 0, 0), "grass_block[snowy=true]");
}

TEST_F(Formats, WireRunsClimbsAndCrosses) {
  ReadMcEdit({{0, 55, 0}, {1, 1, 0}, {65, 55, 0}, {36, 55, 0}});
  EXPECT_EQ(At(0, 0, 0), "redstone_wire[east=up,north=none,power=0,south=none,west=side]");
  EXPECT_EQ(At(4, 0, 4), "redstone_wire[east=side,north=side,power=0,south=side,west=side]");
}

TEST_F(Formats, BlockEntitiesOnceHeldColoursAndKinds) {
  ReadMcEdit({{0, 26, 8}, {1, 176, 4}, {2, 144, 1}, {3, 140, 0}},
             {{"TileEntities", List({Xyz(0, 0, 0, {{"color", Int(11)}}), Xyz(1, 0, 0, {{"Base", Int(1)}}),
                                     Xyz(2, 0, 0, {{"SkullType", Int(4)}, {"Rot", Int(6)}}),
                                     Xyz(3, 0, 0, {{"Item", Text("minecraft:red_flower")}, {"Data", Int(2)}})})}});
  EXPECT_THAT((std::array{At(0, 0, 0), At(1, 0, 0), At(2, 0, 0), At(3, 0, 0)}),
              ElementsAre(HasSubstr("blue_bed"), "red_banner[rotation=4]", "creeper_head[powered=false,rotation=6]",
                          "potted_allium"));
}

}  // namespace
}  // namespace coreshot::test
