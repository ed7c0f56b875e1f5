#include <fmt/core.h>

#include "tests/support/requests.h"

namespace coreshot::test {
namespace {

// Flat ground whose top is at y = 16, in the chunks from `low` to `high`, which lie in one region.
std::string Ground(glm::ivec2 low, glm::ivec2 high, const std::string& block = "white_concrete") {
  std::vector<StoredChunk> chunks;
  for (int x = low.x; x <= high.x; ++x) {
    for (int z = low.y; z <= high.y; ++z)
      chunks.push_back({{x, z}, NbtFile(AnvilChunk({x, z}, {AnvilSection(0, {block})}))});
  }
  return RegionFile(chunks);
}

std::string Level(const std::map<std::string, Tag>& data) {
  return Gzip(NbtFile(Compound({{"Data", Compound(data)}})));
}

glm::dvec3 Eye(const Request& request) {
  const v1::Vector eye = request.Draw().response.frame().camera_position();
  return {eye.x(), eye.y(), eye.z()};
}

TEST(Worlds, AreLitAndDrawnAcrossRegions) {
  const Files world = {{"region/r.0.0.mca", Ground({0, 0}, {0, 0})},
                       {"region/r.-1.0.mca", Ground({-1, 0}, {-1, 0}, "black_concrete")}};
  const Result result = Request().World(world).Look({0, 20, 8}, 180, 90).Draw();
  EXPECT_TRUE(Near(result.image.At(10, 32), glm::dvec3(0), 2));
  EXPECT_TRUE(Near(result.image.At(54, 32), glm::dvec3(251)));
  EXPECT_EQ(result.response.stats().blocks(), 8192);
}

TEST(Worlds, OnlyTheRegionsInViewAreAskedFor) {
  Request request = Request().Look({500, 20, 200}, 0, 0);
  for (const char* path : {"region/r.0.0.mca", "region/r.1.0.mca", "region/r.5.5.mca", "DIM1/region/r.0.0.mca"}) {
    request.proto().mutable_scene()->mutable_world()->add_files()->set_path(path);
  }
  const v1::RenderResponse response = request.Try().response;
  EXPECT_EQ(response.outcome(), v1::OUTCOME_NEEDS_FILES);
  EXPECT_THAT(response.needed_paths(), ElementsAre("region/r.0.0.mca", "region/r.1.0.mca"));
}

TEST(Worlds, TheDefaultCameraIsThePlayersElseOverTheSpawnElseOverTheLand) {
  const auto eye = [](const std::map<std::string, Tag>& level) {
    return Eye(Request().World({{"region/r.0.0.mca", Ground({2, 2}, {4, 4})}, {"level.dat", Level(level)}}));
  };
  const Tag player = Compound({{"Pos", List({Double(40), Double(16), Double(50)})},
                               {"Rotation", List({Double(0), Double(0)})},
                               {"Dimension", Text("minecraft:overworld")}});
  EXPECT_TRUE(Near(eye({{"Player", player}}), {40, 17.62, 50}));
  EXPECT_TRUE(Near(eye({{"SpawnX", Int(70)}, {"SpawnZ", Int(33)}}), {70.5, 27.5, 33.5}));
  EXPECT_TRUE(Near(eye({{"SpawnX", Int(9000)}}), {56.5, 27.5, 56.5}));
}

TEST(Worlds, EachDimensionIsFoundInBothLayouts) {
  for (const char* folder : {"DIM-1", "dimensions/minecraft/the_nether"}) {
    const Request request =
        Request().World({{fmt::format("{}/region/r.0.0.mca", folder), Ground({0, 0}, {0, 0})}}).Look({8, 20, 8}, 0, 90);
    EXPECT_EQ(request.Draw().response.frame().fog().environmental_end(), 96);
    EXPECT_THAT(Request(request).With("environment { dimension: DIMENSION_END }").Refusal(), HasSubstr("DIM1/region"));
  }
}

TEST(Worlds, ADamagedChunkCostsItselfButATruncatedRegionIsRefused) {
  const std::string good = NbtFile(AnvilChunk({0, 0}, {AnvilSection(0, {"stone"})}));
  const std::string unfinished =
      NbtFile(AnvilChunk({2, 0}, {AnvilSection(0, {"stone"})}, {{"Status", Text("minecraft:features")}}));
  const std::string region = RegionFile({{{0, 0}, good}, {{1, 0}, "junk", 2}, {{2, 0}, unfinished}});
  const Result result = Request().World({{"region/r.0.0.mca", region}}).Draw();
  EXPECT_EQ(result.response.stats().blocks(), 4096);
  EXPECT_THAT(result.diagnostics, HasSubstr("r.0.0.mca: chunk 1, 0: the compressed data is truncated or damaged"));
  EXPECT_THAT(Request().World({{"region/r.0.0.mca", region.substr(0, 9000)}}).Refusal(),
              HasSubstr("r.0.0.mca: truncated"));
}

TEST(Worlds, TheGamesBlocksNeedItsJarAndModsBlocksAreNamed) {
  EXPECT_THAT(Request().World({{"region/r.0.0.mca", Ground({0, 0}, {0, 0}, "deepslate")}}).Refusal(),
              AllOf(HasSubstr("deepslate"), HasSubstr("--assets")));
  EXPECT_THAT(Request().World({{"region/r.0.0.mca", Ground({0, 0}, {0, 0}, "mod:ore")}}).Draw().diagnostics,
              HasSubstr("missing block: mod:ore"));
}

TEST(Worlds, AFunctionRunsOverOneAndRelightsIt) {
  const Request night = Request("environment { time_ticks: 18000 }")
                            .World({{"region/r.0.0.mca", Ground({0, 0}, {1, 1})}})
                            .Look({14.5, 18, 8.5}, 0, 90);
  EXPECT_LT(night.Draw().Centre().r, 80);
  EXPECT_GT(Request(night)
                .With("scene { function_origin { x: 16 y: 16 z: 8 } }")
                .Commands("setblock ~ ~ ~ torch")
                .Draw()
                .Centre()
                .r,
            200);
}

TEST(Worlds, APictureDoesNotDependOnEarlierCameras) {
  const auto request = [](const char* name, double x) {
    return Request(fmt::format(R"(scene {{ world {{ name: "{}" }} }} video {{ render_distance_chunks: 2 }})", name))
        .World({{"region/r.0.0.mca", Ground({0, 0}, {9, 3})}})
        .Commands("fill 0 20 0 159 20 63 stone\nsetblock 64 17 30 glowstone")
        .Look({x, 18, 30}, -90, 5);
  };
  const Image elsewhere = request("toured", 120).Draw().image;
  const Result toured = request("toured", 40).Draw();
  const Result fresh = request("fresh", 40).Draw();
  EXPECT_NE(toured.image, elsewhere);
  EXPECT_EQ(toured.response.png(), fresh.response.png());
  EXPECT_EQ(toured.response.stats().blocks(), fresh.response.stats().blocks());
}

TEST(Sections, AreDrawnWithComputedOrGivenLight) {
  Request request =
      Request(R"(scene { sections { sections { y: -1 palette: ["white_concrete", "air"] indices: [1] } } })")
          .Look({8, 3, 8}, 0, 90);
  const Result computed = request.Draw();
  EXPECT_EQ(computed.response.stats().blocks(), 4095);
  EXPECT_TRUE(Near(computed.Centre(), glm::dvec3(251)));

  v1::Sections& sections = *request.proto().mutable_scene()->mutable_sections();
  sections.mutable_sections(0)->set_sky_light(std::string(2048, 0));
  sections.add_sections()->set_sky_light(std::string(2048, '\xee'));
  EXPECT_TRUE(Near(request.Draw().Centre(), glm::dvec3(225)));
  sections.mutable_sections(0)->add_indices(2);
  EXPECT_EQ(request.Refusal(), "section 0, -1, 0: the index 2 is beyond a palette of 2");
}

TEST(Framing, AShaderPackGetsAPerspectiveAndAViewWarns) {
  const Files pack = {{"shaders/include/unused.glsl", ""}};
  const Request block(R"(scene { block: "stone" })");
  EXPECT_TRUE(block.Draw().response.frame().decoded().orthographic());
  const Result fitted = Request(block).Pack(pack).Draw();
  EXPECT_FALSE(fitted.response.frame().decoded().orthographic());
  EXPECT_EQ(fitted.image.At(0, 0).a, 255);
  EXPECT_THAT(Request(block).Pack(pack).With("camera { view: VIEW_ISO }").Draw().diagnostics, HasSubstr("GUI"));
}

TEST(Framing, ALargeStructureIsKeptClearOfTheFog) {
  const Result result = Request("camera { fov: 70 }").Commands("fill 0 0 0 200 0 200 black_concrete").Draw();
  EXPECT_GT(result.response.frame().fog().render_distance_start(), 300);
}

TEST(Animation, TexturesFollowTheGameTime) {
  Image frames(16, 32, {255, 0, 0, 255});
  std::ranges::fill(frames.pixels().last(256), Rgba{0, 0, 255, 255});
  const Request request =
      OverFloor().Pack({{"textures/block/white_concrete.png", Png(frames)},
                        {"textures/block/white_concrete.png.mcmeta", R"({"animation": {"frametime": 10}})"}});
  EXPECT_TRUE(Near(Request(request).With("environment { game_time_ticks: 10 }").Draw().Centre(), {0, 0, 251}, 1.5));
  EXPECT_TRUE(Near(request.Draw().Centre(), {251, 0, 0}, 1.5));
}

TEST(Packs, ABrokenFileIsAWarningEveryTimeOrAnErrorWhenStrict) {
  Request request = OverFloor().Pack({{"models/block/white_concrete.json", "{\n["}});
  for (int again = 0; again < 2; ++again)
    EXPECT_THAT(request.Draw().diagnostics, HasSubstr("white_concrete.json:2: warning"));
  const Result strict = request.With("strict: true").Try();
  EXPECT_EQ(strict.response.outcome(), v1::OUTCOME_PACK_FAILED);
  EXPECT_FALSE(strict.response.has_png());
}

Request WithJar(const std::string& version) {
  return Request(fmt::format(R"(scene {{ block: "air" }} game_version: "" assets {{ name: "client.jar"
      files {{ path: "version.json" text: '{{"id": "{}"}}' }} files {{ path: "assets/minecraft/blockstates/a.json" text: "" }} }})",
                             version));
}

TEST(Versions, ComeFromTheJarElseTheNewest) {
  EXPECT_EQ(WithJar("1.20.1").Draw().response.frame().game_version(), "1.20.1");
  EXPECT_EQ(OverFloor().Version("").Draw().response.frame().game_version(), "26.3");
}

TEST(Versions, ANewerOneIsRefusedByNameUnlessAnotherIsChosen) {
  EXPECT_THAT(WithJar("27.1").Refusal(), AllOf(HasSubstr("client.jar: its version, 27.1"), HasSubstr("--game")));
  EXPECT_THAT(WithJar("27.1").Version("26.3").Draw().diagnostics, HasSubstr("assets of 27.1"));
  EXPECT_THAT(OverFloor().Version("1.16.5").Refusal(), HasSubstr("1.17 to 26.3"));
}

TEST(Requests, ValuesOutOfRangeAreRefused) {
  for (const auto& [fields, message] : Files{{"output { width: 0 }", "the width must be from 1"},
                                             {"camera { pitch: 91 }", "the pitch must be"},
                                             {"camera { fov: nan }", "the field of view must be"},
                                             {"camera { view: VIEW_TOP }", "takes no position"},
                                             {"video { render_distance_chunks: 1000 }", "the render distance must be"},
                                             {"scene { biome: \"swmp\" }", "did you mean \"swamp\""}}) {
    EXPECT_THAT(OverFloor().With(fields).Refusal(), HasSubstr(message));
  }
}

}  // namespace
}  // namespace coreshot::test
