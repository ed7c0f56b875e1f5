#include "pack/stitcher.h"
#include "tests/support/property.h"
#include "tests/support/scenes.h"

namespace coreshot::test {
namespace {

constexpr Rgba kWhite{255, 255, 255, 255};
constexpr Rgba kBlack{0, 0, 0, 255};

Image Row(const std::vector<Rgba>& pixels, int height = 1) {
  Image image(static_cast<int>(pixels.size()), height);
  for (int y = 0; y < height; ++y) std::ranges::copy(pixels, &image.At(0, y));
  return image;
}

TEST(Stitcher, GrowsAsTheGamesDoes) {
  Stitcher stitcher;
  for (const glm::ivec2 expected : {glm::ivec2(0, 0), {16, 0}, {0, 16}, {16, 16}, {32, 0}, {32, 16}, {48, 0}}) {
    EXPECT_EQ(stitcher.Place({16, 16}), expected);
  }
  EXPECT_EQ(stitcher.size(), glm::ivec2(64, 32));
}

TEST(Stitcher, SlotsNeverOverlapOrStickOut) {
  ForAll([] {
    std::vector<glm::ivec2> slots(AnyInt(1, 40));
    for (glm::ivec2& slot : slots) slot = {AnyInt(1, 40), AnyInt(1, 40)};
    std::ranges::sort(slots, {}, [](glm::ivec2 slot) { return std::pair(-slot.y, -slot.x); });
    Stitcher stitcher;
    std::vector<std::pair<glm::ivec2, glm::ivec2>> placed;
    for (const glm::ivec2 slot : slots) {
      const glm::ivec2 low = stitcher.Place(slot);
      const glm::ivec2 high = low + slot;
      RC_ASSERT(high.x <= stitcher.size().x && high.y <= stitcher.size().y);
      for (const auto& [from, to] : placed)
        RC_ASSERT(high.x <= from.x || high.y <= from.y || low.x >= to.x || low.y >= to.y);
      placed.emplace_back(low, high);
    }
  });
}

TEST(Mipmaps, AverageLightAndNotBytes) {
  const Image stripes = Row({kWhite, kBlack}, 2);
  EXPECT_EQ(MakeMipmaps(stripes, 1, {MipmapStrategy::kGammaMean})[1].At(0, 0),
            (Rgba{186, 186, 186, 255}));  // 0.5^(1/2.2)
  EXPECT_EQ(MakeMipmaps(stripes, 1, {MipmapStrategy::kAuto})[1].At(0, 0),
            (Rgba{187, 187, 187, 255}));  // sRGB of 511/1023
}

TEST(Mipmaps, CutoutsColourTheirHoles) {
  const Image image = Row({{200, 100, 40, 255}, {9, 9, 9, 0}}, 2);
  EXPECT_EQ(MakeMipmaps(image, 1, {MipmapStrategy::kAuto})[0].At(1, 0), (Rgba{200, 100, 40, 0}));
  EXPECT_EQ(MakeMipmaps(image, 1, {MipmapStrategy::kDarkCutout})[0].At(1, 0), (Rgba{150, 75, 30, 0}));
  EXPECT_EQ(MakeMipmaps(image, 1, {MipmapStrategy::kGammaMean})[0], image);
  EXPECT_EQ(MakeMipmaps(image, 1, {MipmapStrategy::kAuto})[1].At(0, 0).a, 133);  // 127 + 0.025 x 255
}

TEST(Sprite, ShowsTheFrameOfTheTick) {
  const Image frames = Row({kBlack, kWhite, {100, 0, 0, 255}});
  const Sprite listed(ResourceId("a"), frames,
                      Json::Parse(R"({"animation": {"frametime": 2, "frames": [2, {"index": 1, "time": 5}]}})"));
  EXPECT_EQ(listed.size(), glm::ivec2(1, 1));
  for (const auto& [tick, red] : std::map<int, int>{{0, 100}, {1, 100}, {2, 255}, {6, 255}, {7, 100}, {-1, 255}}) {
    EXPECT_EQ(listed.FrameAt(tick, 0).At(0, 0).r, red) << tick;
  }
  const Sprite smooth(ResourceId("a"), frames, Json::Parse(R"({"animation": {"frametime": 4, "interpolate": true}})"));
  EXPECT_EQ(smooth.FrameAt(1, 0).At(0, 0), (Rgba{64, 64, 64, 255}));
}

TEST(Atlas, IsPaddedFromVersion12111AndShrinksUvsBefore) {
  const QuadUvs whole = {{{0, 0}, {0, 1}, {1, 1}, {1, 0}}};
  const auto first_texel = [&](const char* version) {
    const auto resources = MakeResources({}, version);
    const Atlas& atlas = resources->atlas();
    const Sprite& stone = *atlas.Find(ResourceId("block/stone"));
    const float inset =
        atlas.FaceUvs(stone, whole)[0].x * static_cast<float>(atlas.size().x) - static_cast<float>(stone.origin().x);
    return glm::dvec3(atlas.padding(), inset * static_cast<float>(std::max(atlas.size().x, atlas.size().y)),
                      atlas.mipmap_levels());
  };
  EXPECT_TRUE(Near(first_texel("1.21.11"), {16, 0, 4}));
  EXPECT_TRUE(Near(first_texel("1.21.10"), {0, 8 * 4, 4}, 0.01));  // half a sprite times 4 / size
}

TEST(Atlas, ALargeTextureOfDataArrivesBitForBit) {
  Image data(250, 502);
  std::uint32_t state = 1;
  for (Rgba& pixel : data.pixels()) pixel = std::bit_cast<Rgba>(state = state * 1664525 + 1013904223);
  const auto resources = MakeResources({{"textures/block/data.png", Png(data)}}, "1.21.8");
  EXPECT_EQ(resources->atlas().mipmap_levels(), 1);
  EXPECT_EQ(resources->atlas().Find(ResourceId("block/data"))->FrameAt(0, 0), data);
}

TEST(Atlas, FollowsEachKindOfSource) {
  const auto resources = MakeResources({{"textures/extra/two.png", Png(Row({kWhite, kBlack}))},
                                        {"textures/extra/colors.png", Png(Row({{1, 2, 3, 255}, {4, 5, 6, 128}}))},
                                        {"atlases/blocks.json", R"({"sources": [
      {"type": "single", "resource": "extra/two", "sprite": "renamed"},
      {"type": "minecraft:filter", "pattern": {"path": "block/stone$"}},
      {"type": "unstitch", "resource": "extra/two", "divisor_x": 2,
       "regions": [{"sprite": "right", "x": 1, "y": 0, "width": 1, "height": 1}]},
      {"type": "paletted_permutations", "textures": ["extra/two"], "palette_key": "extra/two",
       "permutations": {"dim": "extra/colors"}}]})"}});
  const auto pixels = [&](const char* name) {
    return resources->atlas().FindOrMissing(ResourceId(name)).FrameAt(0, 0);
  };
  EXPECT_EQ(Describe(resources->diagnostics()), "");
  EXPECT_EQ(pixels("renamed"), Row({kWhite, kBlack}));
  EXPECT_EQ(pixels("right"), Row({kBlack}));
  EXPECT_EQ(pixels("extra/two_dim"), Row({{1, 2, 3, 255}, {4, 5, 6, 128}}));
  EXPECT_EQ(resources->atlas().Find(ResourceId("block/stone")), nullptr);
}

TEST(Atlas, HoldsWhatModelsNameBeforeThereWereAtlasFiles) {
  const Files pack = {{"textures/mine/a.png", Png(Image(16, 16))},
                      {"models/block/a.json", R"({"textures": {"all": "mine/a"}})"}};
  EXPECT_NE(MakeResources(pack, "1.19.2")->atlas().Find(ResourceId("mine/a")), nullptr);
  EXPECT_EQ(MakeResources(pack, "1.19.3")->atlas().Find(ResourceId("mine/a")), nullptr);
}

TEST(Atlas, ABrokenTextureCostsOnlyItself) {
  const auto resources = MakeResources({{"textures/block/stone.png", "not a picture"},
                                        {"textures/block/dirt.png.mcmeta", R"({"animation": {"width": 5}})"}});
  EXPECT_THAT(Describe(resources->diagnostics()), AllOf(HasSubstr("block/stone.png:0: not a readable PNG"),
                                                        HasSubstr("dirt.png.mcmeta:0: an image of 16x16")));
  EXPECT_NE(resources->atlas().Find(ResourceId("block/sand")), nullptr);
}

}  // namespace
}  // namespace coreshot::test
