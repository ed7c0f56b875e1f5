#include <lz4.h>

#include <numeric>

#include "tests/support/property.h"
#include "tests/support/scenes.h"
#include "world/anvil_chunk.h"
#include "world/structure_file.h"

namespace coreshot::test {
namespace {

World EmptyWorld() { return {Dimension::kOverworld, ResourceId("plains"), 0}; }

std::string NameAt(const World& world, glm::ivec3 block) {
  return world.palette().StateOf(world.StateAt(block)).Text();
}

std::vector<std::string> NumberedBlocks(int count) {
  std::vector<std::string> names;
  names.reserve(count);
  for (int i = 0; i < count; ++i) names.push_back(fmt::format("test:{}", i));
  return names;
}

void AddChunk(World& world, const Tag& chunk) {
  world.Add(ReadAnvilChunk(NbtDocument(Bytes(NbtFile(chunk))).root(), world));
}

TEST(Nbt, ReadsWhatWasWrittenAndRefusesAnyPrefix) {
  ForAll([](std::int32_t number, const std::string& text) {
    const std::string file =
        NbtFile(Compound({{"a", List({Compound({{"n", Int(number)}}), Compound({})})}, {"b", Text(text)}}));
    const NbtDocument document{Bytes(Gzip(file))};
    RC_ASSERT(document.root()["a"].Children().at(0)["n"].Int() == number);
    RC_ASSERT(std::string(document.root()["b"].String()) == text);
    const std::string prefix = file.substr(0, AnyInt(1, static_cast<int>(file.size()) - 1));
    RC_ASSERT(InputError([&] { NbtDocument{Bytes(prefix)}; }) == "the data ends early (truncated?)");
  });
}

TEST(Nbt, AListOfTooManyTagsIsRefusedBeforeItIsRead) {
  const std::string file("\x0a\0\0\x09\0\0\x0a\x7f\0\0\0", 11);
  EXPECT_THAT(InputError([&] { NbtDocument{Bytes(file)}; }), HasSubstr("more than 20000000 tags"));
}

TEST(Nbt, DeepNestingIsRefused) {
  Tag tag = Int(0);
  for (int depth = 0; depth < 600; ++depth) tag = List({tag});
  EXPECT_THAT(InputError([&] { NbtDocument{Bytes(NbtFile(Compound({{"a", tag}})))}; }), HasSubstr("nested"));
}

TEST(Anvil, UnpacksIndicesOfEveryWidth) {
  for (const int size : {2, 16, 17, 33, 65, 129, 257, 513, 1025, 4096}) {
    std::vector<int> indices(kSectionCells);
    for (int i = 0; i < kSectionCells; ++i) indices[i] = (i * 7919 + i / 3) % size;
    World world = EmptyWorld();
    AddChunk(world, AnvilChunk({0, 0}, {AnvilSection(-4, NumberedBlocks(size), indices)}));
    for (int i = 0; i < kSectionCells; ++i) {
      ASSERT_EQ(NameAt(world, {i & 15, (i >> 8) - 64, (i >> 4) & 15}), fmt::format("test:{}", indices[i])) << size;
    }
  }
}

TEST(Anvil, TheHeightComesFromTheChunk) {
  World world = EmptyWorld();
  AddChunk(world, AnvilChunk({0, 0}, {AnvilSection(-30, {"stone"}), AnvilSection(60, {"dirt"})}));
  EXPECT_EQ(NameAt(world, {0, -480, 0}), "stone");
  EXPECT_EQ(NameAt(world, {0, 975, 0}), "dirt");
}

TEST(Anvil, ASectionWithoutSkyLightRepeatsTheOneAbove) {
  World world = EmptyWorld();
  const Tag lit = AnvilSection(
      2, {"air"}, {},
      {{"SkyLight", ByteArray(std::string(2048, '\x73'))}, {"BlockLight", ByteArray(std::string(2048, '\x01'))}});
  AddChunk(world, AnvilChunk({0, 0}, {lit}, {{"isLightOn", Int(1)}}));
  EXPECT_EQ(world.LightAt({0, 48, 0}), 0xF0);
  EXPECT_EQ(world.LightAt({0, 32, 0}), 0x31);
  EXPECT_EQ(world.LightAt({1, 32, 0}), 0x70);
  EXPECT_EQ(world.LightAt({1, 5, 0}), 0x70);
}

TEST(Anvil, NeverReadsAsAirWhatItDoesNotUnderstand) {
  const auto error = [](const Tag& chunk) {
    World world = EmptyWorld();
    return InputError([&] { AddChunk(world, chunk); });
  };
  EXPECT_THAT(error(Compound({{"Level", Compound({})}})), HasSubstr("no blocks"));
  EXPECT_THAT(error(Compound({{"Entities", List({})}})), HasSubstr("no blocks"));
  EXPECT_THAT(error(AnvilChunk({0, 0}, {AnvilSection(0, {"air", "stone"}, {1, 1})})), HasSubstr("needs 256"));
  EXPECT_THAT(error(AnvilChunk({0, 0}, {AnvilSection(0, {"air", "stone"}, std::vector(4096, 2))})),
              HasSubstr("beyond its palette"));
}

TEST(Region, ReadsEachCompression) {
  const std::string data(1000, 'x');
  std::string packed(100, '\0');
  packed.resize(LZ4_compress_default(data.data(), packed.data(), 1000, 100));
  const std::string lz4 =
      "LZ4Block" + std::string{0x26, static_cast<char>(packed.size()), 0, 0, 0, '\xe8', 3, 0, 0, 0, 0, 0, 0} + packed;
  const Region region(
      Bytes(RegionFile({{{0, 0}, Gzip(data), 1}, {{-31, 0}, data, 3}, {{0, 1}, lz4, 4}, {{2, 0}, data, 9}})));
  for (const int slot : {0, 1, 32}) EXPECT_EQ(region.Read(slot).view(), data) << slot;
  EXPECT_EQ(InputError([&] { (void)region.Read(2); }), "unknown compression type 9");
  EXPECT_EQ(region.Sectors(3), 0);
}

TEST(Sponge, ReadsEveryVersionAndWidePalettes) {
  std::vector<int> indices(std::size_t{17} * 3 * 5);
  std::iota(indices.begin(), indices.end(), 0);
  for (const int version : {1, 2, 3}) {
    World world = EmptyWorld();
    ReadStructureFile(NbtDocument(Bytes(SpongeFile(version, {17, 3, 5}, NumberedBlocks(255), indices))).root(), world);
    EXPECT_EQ(NameAt(world, {16, 0, 0}), "test:16");
    EXPECT_EQ(NameAt(world, {0, 0, 1}), "test:17");
    EXPECT_EQ(NameAt(world, {16, 2, 4}), "test:254");
    EXPECT_EQ(NameAt(world, {17, 0, 0}), "air");
  }
}

TEST(Sponge, NamesWhatIsWrong) {
  const auto error = [](const std::string& file) {
    World world = EmptyWorld();
    return InputError([&] { ReadStructureFile(NbtDocument(Bytes(file)).root(), world); });
  };
  EXPECT_THAT(error(SpongeFile(2, {9999, 9999, 9999}, {"stone"}, {0})), HasSubstr("too short"));
  EXPECT_THAT(error(SpongeFile(2, {1, 1, 1}, {"stone"}, {5})), HasSubstr("index 5"));
  EXPECT_THAT(error(NbtFile(Compound({{"Regions", Compound({})}}))), HasSubstr("Litematica"));
}

TEST(Function, RunsEachMode) {
  const auto scene = Build(R"(
fill 0 0 0 2 2 2 dirt
fill 0 0 0 2 2 2 stone outline
fill 4 0 0 6 2 2 dirt
fill 6 2 2 4 0 0 stone hollow
setblock 8 0 0 oak_log[axis=x]
setblock 9 0 0 oak_log[axis=y]
fill 8 0 0 10 0 0 glass replace oak_log[axis=x]
fill 8 0 0 10 0 0 sand keep)");
  for (const auto& [block, name] : std::vector<std::pair<glm::ivec3, std::string>>{{{1, 1, 1}, "dirt"},
                                                                                   {{1, 1, 0}, "stone"},
                                                                                   {{5, 1, 1}, "air"},
                                                                                   {{8, 0, 0}, "glass"},
                                                                                   {{9, 0, 0}, "oak_log[axis=y]"},
                                                                                   {{10, 0, 0}, "sand"}}) {
    EXPECT_EQ(NameAt(scene->world(), block), name);
  }
}

TEST(Function, AcceptsWhatPeopleType) {
  const auto scene = Build(
      "\xef\xbb\xbf# note\r\n\r\n  /setblock ~1 ~ ~-1.5 \\\r\n  minecraft:chest[ facing = east ]{Lock: \"a ] b\"} "
      "replace \r\n"
      "say hello\r\nsay again");
  EXPECT_THAT(NameAt(scene->world(), {1, 0, -2}), HasSubstr("chest[facing=east"));
  Diagnostics diagnostics;
  scene->Inspect({}, diagnostics);
  EXPECT_THAT(Describe(diagnostics), HasSubstr("test.mcfunction:5: \"say\" is skipped on 2 lines"));
}

TEST(Function, MistakesNameTheirLine) {
  const auto error = [](const std::string& line) { return InputError([&] { Build("\n" + line); }); };
  EXPECT_THAT(error("setblock 0 0 0 stoen"),
              AllOf(HasSubstr("test.mcfunction:2: unknown block"), HasSubstr("\"stone\"")));
  EXPECT_THAT(error("setblock 0 0 stone"), HasSubstr(":2: expected a coordinate"));
  EXPECT_THAT(error("setblock 0 0 0 oak_stairs[facing=up]"), HasSubstr("it takes north, south"));
  EXPECT_THAT(error("fill 0 0 0 1 1 1 stone hollw"), HasSubstr("hollw"));
  EXPECT_THAT(error("fill 0 0 0 9999999 1 9999999 stone"), HasSubstr("more than"));
}

}  // namespace
}  // namespace coreshot::test
