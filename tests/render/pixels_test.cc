// Pixels whose value can be worked out by hand.
//
// The lightmap at full sky light and noon, to 1.21.11: 1 is greyed to 0.99, lifted half way to 1 by the default
// gamma, and greyed again to 0.9852, or 251. At level 14 the same steps take 0.7778 to 225.
#include <fmt/core.h>

#include "tests/support/requests.h"

namespace coreshot::test {
namespace {

constexpr glm::dvec3 kNoonFog(178, 206, 255);

// A black wall straight ahead, with a vertex at the centre of the picture.
Request WallAt(double distance) {
  return Request().Commands("fill -2 -2 0 1 1 0 black_concrete").Look({0, 0, -distance}, 0, 0);
}

class EachGeneration : public testing::TestWithParam<std::string> {
 protected:
  static bool AtLeast(const std::string& version) {
    const std::vector<std::string> all = Generations();
    return std::ranges::find(all, GetParam()) >= std::ranges::find(all, version);
  }
  // Until 1.21.8 terrain reads the lightmap between levels 14 and 15. From 26.1 it is not greyed.
  static double FullLight() { return AtLeast("26.1") ? 255 : AtLeast("1.21.9") ? 251 : 238; }
};

INSTANTIATE_TEST_SUITE_P(Versions, EachGeneration, testing::ValuesIn(Generations()), [](const auto& version) {
  std::string name = version.param;
  std::ranges::replace(name, '.', '_');
  return name;
});

TEST_P(EachGeneration, FacesHaveTheirShadeInFullLight) {
  const Image image = Request(R"(scene { block: "white_concrete" })").Version(GetParam()).Draw().image;
  EXPECT_TRUE(Near(image.At(32, 16), glm::dvec3(FullLight())));
  EXPECT_TRUE(Near(image.At(20, 40), glm::dvec3(FullLight() * 0.8))) << "south";
  EXPECT_TRUE(Near(image.At(44, 40), glm::dvec3(FullLight() * 0.6))) << "east";
  EXPECT_EQ(image.At(20, 40).a, 255);
  EXPECT_EQ(image.At(0, 0), Rgba());
}

TEST_P(EachGeneration, HalfWayIntoTheDistanceFogIsHalfItsColour) {
  // 115.2 to 128; in 1.17, 84 to 112.
  const double half_way = AtLeast("1.18") ? 121.6 : 98;
  EXPECT_TRUE(Near(WallAt(half_way).Version(GetParam()).With("camera { fov: 2 }").Draw().Centre(), kNoonFog / 2.0));
}

TEST_P(EachGeneration, TheFrameIsDecodedBack) {
  const v1::Frame frame =
      WallAt(5).Version(GetParam()).Look({1, 2, 3}, -135, 40).With("camera { fov: 50 }").Draw().response.frame();
  const v1::DecodedCamera& camera = frame.decoded();
  EXPECT_TRUE(Near({camera.yaw(), camera.pitch(), camera.fov()}, {-135, 40, 50}, 1e-3));
  EXPECT_NEAR(camera.near(), 0.05, 1e-6);
  EXPECT_NEAR(camera.far(), AtLeast("1.21.6") ? 2048 : 512, 3);
  EXPECT_EQ(frame.fog().has_render_distance_end(), AtLeast("1.21.6"));
  EXPECT_EQ(frame.fog().has_end(), !AtLeast("1.21.6"));
}

TEST_P(EachGeneration, GlassIsBlendedOverWhatIsBehindIt) {
  // Black glass has alpha 0.4, so 0.6 of the floor shows. Glass casts no shadow.
  const Request request = OverFloor().Version(GetParam()).Commands("setblock 0 2 0 black_stained_glass");
  EXPECT_TRUE(Near(request.Draw().Centre(), glm::dvec3(0.6 * FullLight()), 1.5));
  if (AtLeast("26.3")) return;
  EXPECT_TRUE(Near(Request(request).With("post { improved_transparency: true }").Draw().Centre(),
                   glm::dvec3(0.6 * FullLight()), 1.5));
}

TEST_P(EachGeneration, APostEffectRuns) {
  // 0.2 c + 0.8 (1 - c)
  const Result result = OverFloor().Version(GetParam()).With(R"(post { effects: "invert" })").Draw();
  EXPECT_TRUE(Near(result.Centre(), glm::dvec3(204 - 0.6 * FullLight()), 1.5));
  EXPECT_THAT(result.response.frame().post_effects(), ElementsAre("minecraft:invert"));
}

TEST_P(EachGeneration, TheSkyHasItsSunMoonAndClouds) {
  const auto zenith = [](const std::string& fields) {
    return OverFloor().Version(GetParam()).Look({0, 20, 0}, 0, -90).With(fields).Draw();
  };
  EXPECT_TRUE(Near(zenith("").Centre(), {255, 255, 255}));
  const Result night = zenith("environment { time_ticks: 18000 }");
  EXPECT_GT(night.Centre().r, 150);
  EXPECT_LT(night.image.At(0, 0).r, 10);
  EXPECT_NE(zenith("video { clouds: CLOUDS_FANCY render_distance_chunks: 16 }").image,
            zenith("video { render_distance_chunks: 16 }").image);
  EXPECT_EQ(zenith("environment { dimension: DIMENSION_END }").diagnostics, "");
}

TEST(Pixels, HalfWayIntoTheSphericalFog) {
  EXPECT_TRUE(Near(WallAt(10).Set("FogEnvironmentalEnd", {20}).Draw().Centre(), kNoonFog / 2.0));
  // The Nether's is 10 to 96, and #330808 mixed toward a black sky by 0.18671.
  EXPECT_TRUE(Near(WallAt(53).With("environment { dimension: DIMENSION_NETHER }").Draw().Centre(), {20.5, 3, 3}));
}

TEST(Pixels, FogIsLinearFromVersion1216AndSmoothBefore) {
  const auto quarter_way = [](const char* version) {
    return WallAt(118.4).Version(version).With("camera { fov: 2 }").Draw().Centre();
  };
  EXPECT_TRUE(Near(quarter_way("1.21.6"), kNoonFog * 0.25));
  EXPECT_TRUE(Near(quarter_way("1.21.5"), kNoonFog * 0.15625));
}

TEST(Pixels, UnderWaterAndInLava) {
  // -8 to 96 of #050533, scaled up to a full blue channel.
  EXPECT_TRUE(Near(WallAt(44).Commands("fill -2 -2 -46 1 1 -1 water").Draw().Centre(), {12.5, 12.5, 127.5}));
  const Image lava = WallAt(4).Commands("fill -3 -3 -7 3 3 -1 lava").Draw().image;
  EXPECT_TRUE(Near(lava.At(32, 32), {0x99, 0x19, 0}));
  EXPECT_TRUE(Near(lava.At(0, 0), {0x99, 0x19, 0}));
}

TEST(Pixels, NightIsBlueAndNightVisionIsNot) {
  // 0.24 x #7A7AFF, greyed to (0.1402, 0.1402, 0.2604); x 1.8455 by the lift of its blue; greyed again.
  EXPECT_TRUE(Near(OverFloor().With("environment { time_ticks: 18000 }").Draw().Centre(), {71, 71, 125}));
  EXPECT_GT(OverFloor().With("environment { time_ticks: 18000 night_vision: 1 }").Draw().Centre().b, 245);
}

TEST(Pixels, AViewHasStraightAlpha) {
  // The lone top face of red glass, #C8322C at alpha 102, in light of 251.
  for (const char* post : {"", "post { improved_transparency: true }"}) {
    const Rgba pixel =
        Request(R"(scene { block: "red_stained_glass" } camera { view: VIEW_TOP })").With(post).Draw().Centre();
    EXPECT_TRUE(Near(pixel, {197, 49, 43}, 2)) << post;
    EXPECT_EQ(pixel.a, 102) << post;
  }
}

TEST(Pixels, EachViewShowsItsSide) {
  const std::string cross = R"(setblock 0 1 0 white_concrete
setblock 0 -1 0 gray_concrete
setblock 0 0 -1 red_concrete
setblock 0 0 1 blue_concrete
setblock -1 0 0 yellow_concrete
setblock 1 0 0 green_concrete)";
  const auto view = [&](const std::string& name) {
    return Request("video { smooth_lighting: false } camera { view: VIEW_" + name + " }").Commands(cross).Draw();
  };
  const double light = 251.0 / 255;
  EXPECT_TRUE(Near(view("NORTH").Centre(), glm::dvec3(0xC8, 0x32, 0x2C) * 0.8 * light));
  EXPECT_TRUE(Near(view("SOUTH").Centre(), glm::dvec3(0x30, 0x48, 0xB8) * 0.8 * light));
  EXPECT_TRUE(Near(view("WEST").Centre(), glm::dvec3(0xF6, 0xD4, 0x37) * 0.6 * light));
  EXPECT_TRUE(Near(view("EAST").Centre(), glm::dvec3(0x3E, 0x7E, 0x28) * 0.6 * light));
  EXPECT_TRUE(Near(view("TOP").image.At(32, 5), glm::dvec3(0xC8, 0x32, 0x2C) * light)) << "north is up";
}

TEST(Pixels, FarFromTheOriginNothingShifts) {
  const auto at = [](int x) {
    return Request().Commands(fmt::format("setblock {} 0 0 bricks", x)).Look({x - 1.25, 1.5, -1}, -50, 25).Draw().image;
  };
  EXPECT_EQ(at(29'999'984), at(0));
}

}  // namespace
}  // namespace coreshot::test
