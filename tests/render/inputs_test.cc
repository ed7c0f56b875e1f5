// Worlds as archives and with their side files, hostile files, and the options of a thumbnail.
#include <fmt/core.h>

#include "base/limits.h"
#include "tests/support/requests.h"

namespace coreshot::test {
namespace {

std::string Solid(glm::ivec2 position, const std::string& block = "white_concrete") {
  return NbtFile(AnvilChunk(position, {AnvilSection(0, {block})}));
}

Request FromAbove() { return Request().Look({8, 20, 8}, 0, 90); }

TEST(Inputs, AZipOfAWorldDrawsAsItsFolderDoes) {
  const std::string region = RegionFile({{{0, 0}, Solid({0, 0})}});
  const std::string folder = FromAbove().World({{"region/r.0.0.mca", region}}).Draw().response.png();
  for (const char* prefix : {"", "My World/", "saves/w/dimensions/minecraft/overworld/"}) {
    const Files files = {{fmt::format("{}region/r.0.0.mca", prefix), region}, {"__MACOSX/x/region/._r.0.0.mca", "x"}};
    EXPECT_EQ(FromAbove().File(Zip(files)).Draw().response.png(), folder) << prefix;
  }
  EXPECT_THAT(FromAbove().File(Zip({{"a/region/r.0.0.mca", region}, {"b/region/r.0.0.mca", region}})).Refusal(),
              HasSubstr("several worlds"));
}

TEST(Inputs, ADataPacksDimensionIsFoundByName) {
  const Request request =
      FromAbove().World({{"dimensions/my/mine/region/r.0.0.mca", RegionFile({{{0, 0}, Solid({0, 0})}})}});
  EXPECT_EQ(Request(request).With(R"(scene { custom_dimension: "my:mine" })").Draw().response.stats().blocks(), 4096);
  EXPECT_THAT(Request(request).With(R"(scene { custom_dimension: "my:other" })").Refusal(),
              HasSubstr("dimensions/my/other/region/"));
}

TEST(Inputs, AnOversizedChunkIsReadFromItsOwnFile) {
  Files world = {{"region/r.0.0.mca", RegionFile({{{0, 0}, Solid({0, 0})}, {{1, 0}, "", '\x81'}})}};
  EXPECT_THAT(FromAbove().World(world).Draw().diagnostics, HasSubstr(".mcc"));
  world["region/c.1.0.mcc"] = Gzip(Solid({1, 0}));
  EXPECT_EQ(FromAbove().World(world).Draw().response.stats().blocks(), 8192);
}

TEST(Inputs, EntitiesComeFromTheirOwnRegionsWhoseDamageCostsOnlyThem) {
  const auto entity = [](const char* type) {
    return Compound({{"id", Text(type)},
                     {"Pos", List({Double(7.5), Double(16), Double(7.5)})},
                     {"block_state", Compound({{"Name", Text("black_concrete")}})}});
  };
  const Tag entities = Compound({{"Entities", List({entity("minecraft:block_display"), entity("minecraft:cow")})}});
  Files world = {{"region/r.0.0.mca", RegionFile({{{0, 0}, Solid({0, 0})}})},
                 {"entities/r.0.0.mca", RegionFile({{{0, 0}, NbtFile(entities)}})}};
  const Result whole = FromAbove().World(world).Draw();
  EXPECT_LT(whole.Centre().r, 3);
  EXPECT_THAT(whole.diagnostics, HasSubstr("not drawn: cow"));
  world["entities/r.0.0.mca"].resize(100);
  const Result damaged = FromAbove().World(world).Draw();
  EXPECT_GT(damaged.Centre().r, 240);
  EXPECT_THAT(damaged.diagnostics, HasSubstr("entities/r.0.0.mca: truncated"));
}

TEST(Inputs, BedrockIsRefusedByName) {
  EXPECT_THAT(Request().File(Zip({{"level.dat", "x"}, {"db/CURRENT", "x"}})).Refusal(), HasSubstr("Bedrock"));
  EXPECT_THAT(Request().File(std::string("\x0a\0\0\x03\x0e\0format_version\1\0\0\0\0", 25)).Refusal(),
              HasSubstr("Bedrock"));
}

TEST(Inputs, OneChunkThatInflatesWithoutEndCostsItselfButManyAreRefused) {
  const std::string bomb = Gzip(std::string(limits::kChunkBytes + 1, '\n'));
  std::vector<StoredChunk> chunks = {{{0, 0}, Solid({0, 0})}, {{1, 0}, bomb, 1}};
  EXPECT_THAT(FromAbove().File(RegionFile(chunks)).Draw().diagnostics, HasSubstr("more than 32 MiB"));
  for (int z = 1; z < 6; ++z) chunks.push_back({{0, z}, bomb, 1});
  EXPECT_THAT(FromAbove().File(RegionFile(chunks)).Refusal(), HasSubstr("many chunks inflate"));
}

TEST(Inputs, AModsBlocksComeFromItsJarOrAreNamedOnce) {
  const Request request = Request().File(SpongeFile(2, {3, 1, 1}, {"mod:a[lit=true]", "mod:b", "mod:c"}, {0, 1, 2}));
  EXPECT_THAT(request.Draw().diagnostics, HasSubstr("missing block: mod:a, mod:b, mod:c\n"));
  Request modded = request;
  modded.proto().add_packs()->mutable_archive()->set_data(
      Zip({{"META-INF/MANIFEST.MF", ""},
           {"assets/mod/blockstates/a.json", R"({"variants": {"lit=true": {"model": "block/stone"}}})"}}));
  EXPECT_THAT(modded.Draw().diagnostics,
              AllOf(HasSubstr("missing block: mod:b, mod:c\n"), Not(HasSubstr("pack.mcmeta"))));
}

TEST(Thumbnails, ACutAwayIsLitAndFitted) {
  const Request box = Request().Commands("fill 0 0 0 4 4 4 white_concrete hollow").With("camera { view: VIEW_TOP }");
  const Result cut = Request(box).With("scene { crop { max_y: 2 } }").Draw();
  EXPECT_EQ(cut.response.stats().blocks(), 25 + (2 * 16));
  EXPECT_TRUE(Near(cut.Centre(), glm::dvec3(251)));

  const Request world =
      Request().World({{"region/r.0.0.mca", RegionFile({{{0, 0}, Solid({0, 0})}, {{1, 0}, Solid({1, 0})}})}});
  const Result part = Request(world).With("scene { crop { min_x: 14 max_x: 17 min_z: 0 max_z: 1 min_y: 15 } }").Draw();
  EXPECT_EQ(part.response.stats().blocks(), 8);
  EXPECT_TRUE(part.response.frame().decoded().orthographic());
}

TEST(Thumbnails, ABackgroundReplacesTheSkyOrTheTransparency) {
  const Request block = Request().Commands("setblock 0 0 0 stone");
  EXPECT_EQ(Request(block).With("output { background: 0xFF102030 }").Draw().image.At(0, 0), (Rgba{16, 32, 48, 255}));
  EXPECT_EQ(Request(block).With("camera { fov: 50 } output { background: 0 }").Draw().image.At(0, 0), Rgba());
}

TEST(Thumbnails, SupersamplingAveragesWhatIsSmallerThanAPixel) {
  std::string stripes = "fill 0 0 0 63 0 63 white_concrete\n";
  for (int x = 0; x < 64; x += 2) stripes += fmt::format("fill {0} 0 0 {0} 0 63 black_concrete\n", x);
  const Result result = Request()
                            .Commands(stripes)
                            .With("camera { view: VIEW_TOP } output { width: 17 height: 17 supersample: 8 }")
                            .Draw();
  EXPECT_EQ(result.image.width(), 17);
  EXPECT_TRUE(Near(result.Centre(), glm::dvec3(125), 20));
}

}  // namespace
}  // namespace coreshot::test
