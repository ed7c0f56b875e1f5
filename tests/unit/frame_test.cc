#include "game/frame.h"

#include <glm/geometric.hpp>
#include <numbers>

#include "game/color.h"
#include "tests/support/checks.h"
#include "tests/support/property.h"

namespace coreshot::test {
namespace {

// Noon on the plains.
FrameSetup Plains(const char* version) {
  return {
      .rules = FindGameVersion(version)->rules,
      .size = {1280, 720},
      .camera = {.eye = {0, 80, 0}},
      .surroundings = {
          .sky_color = UnitColor(0x78A7FF), .fog_color = UnitColor(0xC0D8FF), .water_fog_color = UnitColor(0x050533)}};
}

glm::dvec3 Bytes255(glm::vec3 color) { return color * 255.0F; }

TEST(Camera, ViewMatrixMatchesTheTable) {
  struct Row {
    Heading heading;
    glm::dmat3 columns;
  };
  for (const auto& [heading, columns] : std::vector<Row>{
           {{0, 0}, {-1, 0, 0, 0, 1, 0, 0, 0, -1}},
           {{90, 0}, {0, 0, 1, 0, 1, 0, -1, 0, 0}},
           {{180, 0}, {1, 0, 0, 0, 1, 0, 0, 0, 1}},
           {{-90, 0}, {0, 0, -1, 0, 1, 0, 1, 0, 0}},
           {{45, 30}, {-0.707107, -0.353553, 0.612372, 0, 0.866025, 0.5, -0.707107, 0.353553, -0.612372}},
           {{135, -20}, {0.707107, 0.241845, 0.664463, 0, 0.939693, -0.342020, -0.707107, 0.241845, 0.664463}}}) {
    const glm::dmat4 view = ViewFromWorld(heading);
    for (int i = 0; i < 3; ++i) EXPECT_TRUE(Near(view[i], columns[i])) << heading.yaw_degrees;
    EXPECT_EQ(view[3], glm::dvec4(0, 0, 0, 1));
  }
}

TEST(Camera, Yaw90LooksWestAndPositivePitchDown) {
  EXPECT_TRUE(Near(Forward({90, 0}), {-1, 0, 0}));
  EXPECT_TRUE(Near(Forward({0, 30}), {0, -0.5, std::numbers::sqrt3 / 2}));
}

TEST(Camera, ProjectionHasTheGamesNumbers) {
  const glm::dmat4 p = ClipFromView({}, 2, 768, DepthOrder::kNearIsZero);
  EXPECT_NEAR(p[0][0], 0.714074, 1e-6);
  EXPECT_NEAR(p[1][1], 1.428148, 1e-6);
  EXPECT_NEAR(p[2][2], -1.000130217, 1e-9);
  EXPECT_NEAR(p[3][2], -0.100006511, 1e-9);
  EXPECT_EQ(p[2][3], -1);
}

TEST(Camera, ReversedDepthPutsTheNearPlaneAtOne) {
  const glm::dmat4 p = Frame(Plains("26.2")).clip_from_view;
  EXPECT_DOUBLE_EQ(p[2][2], 0.05 / (2048 - 0.05));
  EXPECT_DOUBLE_EQ(p[3][2], 0.05 * 2048 / (2048 - 0.05));
}

TEST(Camera, FarPlaneReachesTheCloudsOnlyFromVersion1216) {
  const auto far = [](const char* version) {
    const Frame frame(Plains(version));
    return DecodeCamera(frame.view_from_world, frame.clip_from_view, frame.rules->depth).far_blocks;
  };
  EXPECT_NEAR(far("1.21.5"), 512, 1e-6);
  EXPECT_NEAR(far("1.21.6"), 2048, 1e-6);
}

TEST(Camera, DecodingUndoesEncoding) {
  ForAll([](bool reversed) {
    const DepthOrder depth = reversed ? DepthOrder::kReversed : DepthOrder::kNearIsZero;
    const Camera camera{.heading = {AnyInt(-1799, 1800) / 10.0, AnyInt(-9, 9) * 10.0},
                        .fov_degrees = AnyInt(1, 179) * 1.0};
    const DecodedCamera decoded =
        DecodeCamera(ViewFromWorld(camera.heading), ClipFromView(camera, 1.5, 640, depth), depth);
    RC_ASSERT(bool(Near({decoded.heading.yaw_degrees, decoded.heading.pitch_degrees, decoded.fov_degrees},
                        {camera.heading.yaw_degrees, camera.heading.pitch_degrees, camera.fov_degrees})));
    RC_ASSERT(bool(Near({decoded.aspect, decoded.near_blocks, decoded.far_blocks}, {1.5, 0.05, 640})));
  });
}

TEST(Camera, MatricesOfZerosDecodeWithoutNan) {
  const DecodedCamera decoded = DecodeCamera(glm::dmat4(0), glm::dmat4(0), DepthOrder::kNearIsZero);
  EXPECT_TRUE(Near({decoded.aspect, decoded.near_blocks, decoded.far_blocks}, {0, 0, 0}));
}

TEST(Camera, FittedCamerasShowEveryCornerAndFillThePicture) {
  ForAll([](bool orthographic) {
    const Bounds box{{-3, 0, 5}, {AnyInt(0, 200), AnyInt(1, 200), AnyInt(6, 200)}};
    const Heading heading{AnyInt(-180, 180) * 1.0, AnyInt(-90, 90) * 1.0};
    const Camera camera = orthographic ? FitOrthographic(box, heading, 1.5) : FitPerspective(box, heading, 70, 1.5);
    double reach = 0;
    for (int i = 0; i < 8; ++i) {
      const glm::dvec3 corner = glm::mix(box.low, box.high, glm::bvec3(i & 1, i & 2, i & 4));
      const glm::dvec4 clip = ClipFromView(camera, 1.5, 2048, DepthOrder::kNearIsZero) * ViewFromWorld(heading) *
                              glm::dvec4(corner - camera.eye, 1);
      RC_ASSERT(std::abs(clip.z) < clip.w);
      reach = std::max({reach, std::abs(clip.x / clip.w), std::abs(clip.y / clip.w)});
    }
    RC_ASSERT(reach > 0.95 && reach < 1);
  });
}

TEST(Daylight, FormulasMatchTheTable) {
  struct Row {
    int ticks;
    double turn;
    double brightness;
  };
  for (const Row row : {Row{0, 0.78452, 0.7043}, {6000, 0, 1}, {13000, 0.25965, 0.2630}, {18000, 0.5, 0.2}}) {
    FrameSetup setup = Plains("1.21.10");
    setup.environment.day_time_ticks = row.ticks;
    const Daylight day = Frame(setup).day;
    EXPECT_NEAR(day.sun_angle_radians / (2 * std::numbers::pi), row.turn, 1e-5);
    EXPECT_NEAR(day.sky_light_factor, 0.95 * row.brightness + 0.05, 1e-4);
  }
}

TEST(Daylight, TimelineGivesBlueNightsAndTheMoonsPhase) {
  FrameSetup setup = Plains("1.21.11");
  setup.environment.day_time_ticks = 18000 + 3 * 24000;
  const Daylight day = Frame(setup).day;
  EXPECT_FLOAT_EQ(day.sky_light_factor, 0.24F);
  EXPECT_TRUE(Near(Bytes255(day.sky_light_color), {122, 122, 255}, 1e-3));
  EXPECT_TRUE(Near(Bytes255(day.fog_color), {11, 12, 22}, 1e-3));  // #C0D8FF x #0F0F16
  EXPECT_NEAR(day.sun_angle_radians, std::numbers::pi, 1e-5);
  EXPECT_FLOAT_EQ(day.star_brightness, 0.5F);
  EXPECT_EQ(day.moon_phase, 3);
}

TEST(Fog, AirIsMixedTowardTheSky) {
  // #C0D8FF toward #78A7FF by 1 - (0.25 + 0.75 x 8/32)^0.25 = 0.18671, rounded down.
  const Fog fog = Frame(Plains("1.21.11")).fog;
  EXPECT_TRUE(Near(Bytes255(fog.color), {178, 206, 255}, 1e-3));
  EXPECT_TRUE(Near({fog.render_distance.start, fog.render_distance.end, fog.sky_end}, {115.2, 128, 128}));
  EXPECT_TRUE(Near({fog.environmental.start, fog.environmental.end, fog.clouds_end}, {0, 1024, 2048}));
}

TEST(Fog, EachSituationHasItsRange) {
  const auto range = [](const char* version, const std::function<void(FrameSetup&)>& change) {
    FrameSetup setup = Plains(version);
    change(setup);
    const FogRange found = Frame(setup).fog.environmental;
    return glm::vec2(found.start, found.end);
  };
  const auto nether = [](FrameSetup& setup) { setup.environment.dimension = Dimension::kNether; };
  EXPECT_EQ(range("1.21.11", nether), glm::vec2(10, 96));
  EXPECT_EQ(range("1.21.10", nether), glm::vec2(6.4F, 64));
  EXPECT_EQ(range("1.21.4", [](FrameSetup&) {}), glm::vec2(115.2F, 128));
  EXPECT_EQ(range("1.21.11", [](auto& setup) { setup.surroundings.medium = Medium::kWater; }), glm::vec2(-8, 96));
  EXPECT_EQ(range("1.21.11", [](auto& setup) { setup.surroundings.medium = Medium::kLava; }), glm::vec2(0.25F, 1));
  EXPECT_EQ(range("1.21.11", [](auto& setup) { setup.environment.blindness = true; }), glm::vec2(1.25F, 5));
  EXPECT_EQ(range("1.21.11", [](auto& setup) { setup.environment.darkness = 1; }), glm::vec2(11.25F, 15));
  EXPECT_EQ(range("1.21.11", [](auto& setup) { setup.environment.rain = 1; }), glm::vec2(-160, 768));
}

TEST(Fog, DarkensTowardTheVoid) {
  FrameSetup setup = Plains("1.21.11");
  setup.camera.eye.y = -48;  // half of the 32 blocks, so a quarter as bright
  EXPECT_TRUE(Near(Bytes255(Frame(setup).fog.color), {44.5, 51.5, 63.75}, 1e-3));
}

TEST(Frame, SplitsTheCameraAndWrapsGameTime) {
  FrameSetup setup = Plains("1.21.11");
  setup.camera.eye = {-7.25, 64, 29'999'999.5};
  setup.environment.game_time_ticks = 30000;
  const UniformValues uniforms = Frame(setup).uniforms;
  EXPECT_THAT(uniforms.at("CameraBlockPos"), ElementsAre(-8, 64, 29'999'999));
  EXPECT_THAT(uniforms.at("CameraOffset"), ElementsAre(-0.75, 0, -0.5));
  EXPECT_THAT(uniforms.at("GameTime"), ElementsAre(0.25));
}

TEST(VersionTable, BlocksHaveTheGamesOffsets) {
  struct Row {
    const char* version;
    const char* block;
    const char* member;
    std::size_t offset;
  };
  for (const auto& [version, block, member, offset] :
       std::vector<Row>{{"1.21.8", "Fog", "FogCloudsEnd", 36},
                        {"1.21.8", "DynamicTransforms", "TextureMat", 96},
                        {"1.21.8", "DynamicTransforms", "LineWidth", 160},
                        {"1.21.8", "Globals", "MenuBlurRadius", 16},
                        {"1.21.8", "LightmapInfo", "SkyLightColor", 32},
                        {"1.21.10", "LightmapInfo", "AmbientColor", 48},
                        {"1.21.11", "Globals", "UseRgss", 52},
                        {"1.21.11", "ChunkSection", "TextureSize", 72},
                        {"1.21.11", "ChunkSection", "ChunkPosition", 80},
                        {"26.1", "LightmapInfo", "NightVisionColor", 80},
                        {"26.3", "Globals", "GlintAlpha", 12},
                        {"26.3", "Globals", "UseRgss", 44},
                        {"26.3", "ChunkSection", "ChunkVisibility", 12},
                        {"26.3", "DynamicTransforms", "ModelOffset", 144}}) {
    EXPECT_EQ(FindGameVersion(version)->rules->FindBlock(block)->Find(member)->offset, offset) << version << member;
  }
}

}  // namespace
}  // namespace coreshot::test
