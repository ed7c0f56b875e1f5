// The packs and sketches of shaders/examples do what their pages say.
#include <fmt/core.h>

#include "base/file.h"
#include "image/difference.h"
#include "tests/support/requests.h"

namespace coreshot::test {
namespace {

template <typename Test>
int Count(const Image& image, const Test& test) {
  return static_cast<int>(std::ranges::count_if(image.pixels(), test));
}

bool IsBlack(Rgba pixel) { return pixel.b < 10; }

// The pack looks along (-0.61, -0.5, -0.61), and so does this camera, `depth` blocks from the origin.
Request FlatScene(const std::string& commands, double depth) {
  return Request("output { width: 200 height: 200 } video { menu_blur_radius: 0 }")
      .Version("1.21.10")
      .PackFolder(Source("shaders/examples/flat_scene"))
      .Commands(commands)
      .Look(glm::dvec3(0.612372, 0.5, 0.612372) * depth, 135, 30);
}

constexpr const char* kCube = "fill -3 -3 -3 2 2 2 black_concrete";

TEST(FlatScene, SizeComesFromTheFieldOfViewAndNotFromDepth) {
  // At 32 blocks and 90 degrees, a block is 200 / 64 pixels. From there a cube covers 1.725 times the area of a face.
  const auto area = [](double depth, int fov) {
    return Count(FlatScene(kCube, depth).With(fmt::format("camera {{ fov: {} }}", fov)).Draw().image, IsBlack);
  };
  const double expected = 36 * 1.7247 * 3.125 * 3.125;
  EXPECT_NEAR(area(15, 90), expected, 26);  // one column of pixels
  EXPECT_EQ(area(40, 90), area(15, 90));
  EXPECT_NEAR(area(40, 60), 3 * expected, 40);
}

TEST(FlatScene, TurningTheHeadChangesNothing) {
  const auto outline = [](const std::string& fields) {
    std::vector<bool> black;
    const Image image = FlatScene(kCube, 20).With(fields).Draw().image;
    for (const Rgba pixel : image.pixels()) black.push_back(IsBlack(pixel));
    return black;
  };
  EXPECT_EQ(outline("camera { yaw: 110 pitch: 50 }"), outline(""));
}

TEST(FlatScene, FogIsTheSameAllAlongALineOfEqualDepth) {
  const Image image = FlatScene("fill -70 -1 -70 70 -1 70 black_concrete", 72).Draw().image;
  for (const int x : {5, 100, 194}) EXPECT_NEAR(image.At(x, 100).b, 127, 3) << "72 is half way from 48 to 96";
  EXPECT_GT(image.At(100, 80).b, image.At(100, 120).b + 50);
}

TEST(FlatScene, OnlyNearSurfacesAtTheCentreAreSeenThrough) {
  const auto black_of_sixteen = [](double depth, int blur, int x) {
    const Request request = FlatScene("fill -30 -1 -30 30 -1 30 black_concrete", depth);
    return Count(
        Request(request).With(fmt::format("video {{ menu_blur_radius: {} }}", blur)).Draw().image.Crop(x, 98, 4, 4),
        IsBlack);
  };
  EXPECT_EQ(black_of_sixteen(20, 5, 98), 4);
  EXPECT_EQ(black_of_sixteen(20, 5, 160), 16);
  EXPECT_EQ(black_of_sixteen(20, 10, 160), 4);
  EXPECT_EQ(black_of_sixteen(40, 5, 98), 16);
}

Request CodeRain(const std::string& block, int ticks) {
  return OverFloor(block)
      .PackFolder(Source("shaders/examples/code_rain"))
      .With(fmt::format("environment {{ game_time_ticks: {} }}", ticks));
}

TEST(CodeRain, FallsOneCellEveryTwoTicks) {
  const Image before = CodeRain("green_concrete", 100).Draw().image;
  EXPECT_GT(Count(before, [](Rgba pixel) { return pixel.g > 100; }), 200);
  EXPECT_LE(
      Compare(before.Crop(0, 0, 65, 57), CodeRain("green_concrete", 102).Draw().image.Crop(0, 8, 65, 57), 0).worst, 1);
  EXPECT_GT(Compare(before, CodeRain("green_concrete", 102).Draw().image, 0).worst, 100);
}

TEST(CodeRain, StaysPutWhenTheCameraMoves) {
  // So the sprite's rectangle is found alike on every face, at any angle.
  const Image turned = CodeRain("green_concrete", 0).Look({1.3, 3.5, -0.2}, 37, 70).Draw().image;
  EXPECT_LE(Compare(CodeRain("green_concrete", 0).Draw().image, turned, 0).worst, 1);
}

TEST(CodeRain, LeavesUnmarkedFacesAlone) {
  EXPECT_EQ(Count(CodeRain("white_concrete", 0).Draw().image, [](Rgba pixel) { return pixel.r >= 250; }), 65 * 65);
}

TEST(FogViewer, TellsTheTwoDistancesApart) {
  // 30 across and 40 down: 50 on the sphere, 40 on the cylinder.
  const Rgba pixel = Request()
                         .Version("1.21.8")
                         .PackFolder(Source("shaders/examples/fog_viewer"))
                         .Commands("fill -5 -1 25 5 -1 35 black_concrete")
                         .Look({0, 40, 0}, 0, 53.13)
                         .Set("FogEnvironmentalEnd", {100})
                         .Set("FogRenderDistanceStart", {0})
                         .Set("FogRenderDistanceEnd", {100})
                         .Draw()
                         .Centre();
  EXPECT_TRUE(Near(pixel, {127.5, 0, 102}));
}

Request Sketch(const std::string& name, double seconds) {
  return Request(fmt::format("output {{ width: 200 height: 200 }} environment {{ game_time_ticks: {} }}", 20 * seconds))
      .Sketch(ReadFile(Source("shaders/examples/sketches/" + name + ".glsl")));
}

bool IsLit(Rgba pixel) { return pixel.r > 127; }

TEST(Sketches, TheBallShrinksWithItsDepth) {
  // Depth 2, then 6: a radius of 50 pixels, then a third of that.
  EXPECT_NEAR(Count(Sketch("ball", 0).Draw().image, IsLit), 7854, 40);
  EXPECT_NEAR(Count(Sketch("ball", 3.14159).Draw().image, IsLit), 7854 / 9.0, 20);
}

TEST(Sketches, TheCubesAgreeWhenFocalScaleAndAspectAreOne) {
  const Image by_depth = Sketch("cube_by_depth", 0).Draw().image;
  EXPECT_TRUE(IsLit(by_depth.At(150, 100))) << "the near face's edge, at 1 / 2";
  EXPECT_TRUE(IsLit(by_depth.At(125, 100))) << "the far face's, at 1 / 4";
  EXPECT_FALSE(IsLit(by_depth.At(137, 100)));
  const Image turned = Sketch("cube_by_depth", 0.6).Draw().image;
  EXPECT_LE(
      Compare(turned, Sketch("cube_by_matrix", 0.6).Set("FocalScale", {1}).Set("Aspect", {1}).Draw().image, 0).worst,
      1);
  EXPECT_TRUE(IsLit(Sketch("cube_by_matrix", 0).Set("FocalScale", {1.6}).Set("Aspect", {2}).Draw().image.At(140, 100)));
}

TEST(Sketches, SetDeclaresUniformsAndErrorsKeepTheirLine) {
  const std::string source = "void mainImage(out vec4 c, in vec2 p) {\n  c = vec4(Tint, iTime, 1) * iForeground; }";
  const Request request = Request("environment { game_time_ticks: 4 }").Sketch(source);
  EXPECT_TRUE(
      Near(Request(request).Set("Tint", {1, 0.4}).Set("iForeground", {1, 0.5, 1, 1}).Draw().Centre(), {255, 51, 51}));
  EXPECT_THAT(request.Try().diagnostics, AllOf(HasSubstr("sketch.glsl:2: error"), HasSubstr("Tint")));
}

}  // namespace
}  // namespace coreshot::test
