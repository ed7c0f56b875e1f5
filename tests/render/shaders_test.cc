#include <fmt/core.h>

#include "tests/support/requests.h"

namespace coreshot::test {
namespace {

constexpr const char* kFragment = "shaders/core/terrain.fsh";

// A fragment stage that paints `color`, after `header`.
std::string Painting(const std::string& color, const std::string& header = "", const std::string& version = "330") {
  return fmt::format("#version {}\n{}\nout vec4 fragColor;\nvoid main() {{ fragColor = vec4({}, 1.0); }}\n", version,
                     header, color);
}

Request FloorWith(const std::string& fragment) { return OverFloor().Pack({{kFragment, fragment}}); }

TEST(Shaders, APacksStageLinksWithOurs) {
  const Result result = FloorWith(Painting("vertexColor.r, 0.0, sphericalVertexDistance / 8.0",
                                           "in vec4 vertexColor; in float sphericalVertexDistance;"))
                            .Draw();
  EXPECT_TRUE(Near(result.Centre(), {251, 0, 255 * std::sqrt(16.5) / 8}));
}

TEST(Shaders, APacksIncludeAndLightmapAreUsed) {
  const Files pack = {{"shaders/core/lightmap.fsh", Painting("1.0, 0.5, 0.0")}};
  EXPECT_TRUE(Near(OverFloor().Pack(pack).Draw().Centre(), {255, 128, 0}));
  const std::string mirror =
      "layout(std140) uniform Projection { mat4 Given; };\n#define ProjMat (Given * mat4(-1,0,0,0, 0,-1,0,0, 0,0,1,0, "
      "0,0,0,1))\nvec4 projection_from_position(vec4 clip) { return clip; }";
  const Request marked = OverFloor().Commands("setblock 2 0 2 black_concrete");
  EXPECT_LT(marked.Draw().image.At(55, 55).r, 5);
  EXPECT_LT(Request(marked).Pack({{"shaders/include/projection.glsl", mirror}}).Draw().image.At(9, 9).r, 5);
}

TEST(Shaders, AnErrorNamesTheAuthorsFileAndLine) {
  const Result result =
      OverFloor()
          .Pack({{kFragment, Painting("vec3(f())", "#moj_import <mine:outer.glsl>")},
                 {"assets/mine/shaders/include/outer.glsl", "\n#moj_import <mine:inner.glsl>\n"},
                 {"assets/mine/shaders/include/inner.glsl", "#version 330\n\nfloat f() { return nowhere; }"}})
          .Try();
  EXPECT_EQ(result.response.outcome(), v1::OUTCOME_PACK_FAILED);
  EXPECT_FALSE(result.response.has_png());
  EXPECT_THAT(result.diagnostics,
              AllOf(HasSubstr("assets/mine/shaders/include/inner.glsl:3: error: "), HasSubstr("nowhere")));
}

TEST(Shaders, OtherFailuresAreErrorsToo) {
  EXPECT_THAT(FloorWith(Painting("vec3(1)", "#moj_import <none.glsl>")).Try().diagnostics,
              HasSubstr("terrain.fsh:2: error: import \"none.glsl\" not found"));
  EXPECT_THAT(FloorWith(Painting("unfed", "in vec3 unfed;")).With("strict: true").Try().diagnostics,
              HasSubstr("terrain.fsh:2: error: the stages do not link"));
  EXPECT_EQ(FloorWith(Painting("vec3(1)", "in vec3 unread;")).Draw().diagnostics, "");
  EXPECT_THAT(FloorWith(Painting("vertexColor", "in vec3 vertexColor;")).Try().diagnostics,
              HasSubstr("terrain.fsh:2: error: the stages do not link"));
  EXPECT_THAT(OverFloor().Pack({{"shaders/core/stars.fsh", "broken"}}).Try().diagnostics,
              HasSubstr("stars.fsh:1: error"))
      << "even by day";
}

TEST(Shaders, ThoseThatAreNotDrawnWithAreNamed) {
  EXPECT_THAT(OverFloor().Pack({{"shaders/core/rendertype_leash.fsh", ""}}).Draw().diagnostics,
              HasSubstr("uses rendertype_leash.fsh"));
}

struct Habit {
  const char* name;
  const char* header;  // on line 2
  const char* green;
  const char* version = "150";
  int line = 2;
};

class Cures : public testing::TestWithParam<Habit> {};

INSTANTIATE_TEST_SUITE_P(
    Habits, Cures,
    testing::Values(
        Habit{"IntFromAFloatFunction", "float f(float sample) { return 1; }", "f(0.0)"},
        Habit{"LiteralWithoutAPoint", "const float k = 1f;", "k"},
        Habit{"LateExtension", "float f() { return 1.0; }\n#extension GL_MC_moj_import : enable", "f()", "150", 3},
        Habit{"RedeclaredDepth", "out float gl_FragDepth;", "1.0"}, Habit{"Version460", "", "1.0", "460", 1},
        Habit{"OldTextureFunction",
              "uniform sampler2D Sampler0; float f() { return texture2DLod(Sampler0, vec2(0), 0.0).r; }", "1.0 + f()"},
        Habit{"BitsIn150", "float f() { return intBitsToFloat(0x3f800000); }", "f()"},
        Habit{"IntToUint", "const uint k = 1;", "float(k)"},
        Habit{"ReservedWord", "const float filter = 1.0;", "filter"}),
    [](const auto& habit) { return habit.param.name; });

TEST_P(Cures, DrawAndWarnOrFailWhenStrict) {
  const Habit& habit = GetParam();
  Request request = FloorWith(Painting(fmt::format("0.0, {}, 0.0", habit.green), habit.header, habit.version));
  const Result result = request.Draw();
  EXPECT_TRUE(Near(result.Centre(), {0, 255, 0}));
  if (result.diagnostics.empty()) GTEST_SKIP() << "this driver accepts it as written";
  EXPECT_THAT(result.diagnostics,
              HasSubstr(fmt::format("terrain.fsh:{}: warning: the pack will fail for players on Mesa", habit.line)));
  EXPECT_EQ(request.With("strict: true").Try().response.outcome(), v1::OUTCOME_PACK_FAILED);
}

TEST(Shaders, FlatOnOneStageIsCured) {
  const Result result =
      FloorWith(Painting("vertexColor.rgb", "flat in vec4 vertexColor;", "150")).Version("1.21.4").Draw();
  EXPECT_TRUE(Near(result.Centre(), glm::dvec3(238)));
}

TEST(Shaders, CuresDoNotHideARealMistake) {
  EXPECT_THAT(FloorWith(Painting("vec3(k)", "const float k = 1f;\nfloat f() { return nowhere; }")).Try().diagnostics,
              HasSubstr("terrain.fsh:3: error"));
}

TEST(Shaders, MarkerBytesCompareEqualAsOnAGpu) {
  const std::string test =
      "float(texture(Sampler0, texCoord0).a == 250.0 / 255.0), "
      "float(texelFetch(Sampler0, ivec2(texCoord0 * textureSize(Sampler0, 0)), 0).r * 255.0 == 252.0), 0.0";
  const Request request = FloorWith(Painting(test, "uniform sampler2D Sampler0; in vec2 texCoord0;"))
                              .Pack({{"textures/block/white_concrete.png", Png(Image(16, 16, {252, 0, 0, 250}))}})
                              .Version("1.21.8")
                              .With("video { mipmap_levels: 0 }");
  EXPECT_TRUE(Near(request.Draw().Centre(), {255, 255, 0}));
}

TEST(Shaders, BlocksAreFilledByOffsetWhateverTheirMembersAreCalled) {
  Request request = FloorWith(Painting("Mine", "layout(std140) uniform Lighting { vec3 Mine; };"));
  EXPECT_TRUE(Near(request.Draw().Centre(), {0.16169 * 255, 0.808452 * 255, 0}));
  EXPECT_TRUE(Near(request.Set("Mine", {1, 0, 0}).Draw().Centre(), {255, 0, 0}));
}

TEST(Shaders, ProgramJsonRedirectsDefinesAndLimitsTheUniforms) {
  const Files pack = {
      {"shaders/core/rendertype_solid.json", R"({"vertex": "minecraft:core/terrain", "fragment": "mine:paint",
         "defines": {"values": {"RED": "0.2"}}, "uniforms": [
           {"name": "ModelViewMat", "count": 16, "values": [0]}, {"name": "ProjMat", "count": 16, "values": [0]},
           {"name": "ModelOffset", "count": 3, "values": [0]}, {"name": "Tone", "count": 2, "values": [0.4]}]})"},
      {"assets/mine/shaders/paint.fsh",
       Painting("RED, Tone.y, GameTime", "uniform vec2 Tone; uniform float GameTime;", "150")}};
  EXPECT_TRUE(
      Near(OverFloor().Version("1.21.4").Pack(pack).With("environment { game_time_ticks: 12000 }").Draw().Centre(),
           {51, 102, 0}));
}

TEST(Shaders, SettingsReachTheUniformsThatPacksReadThemFrom) {
  const Request request =
      FloorWith(Painting("MenuBlurRadius / 10.0, GlintAlpha, UseRgss", "#moj_import <globals.glsl>"))
          .With("video { menu_blur_radius: 2 glint_alpha: 0.4 rgss: true }");
  EXPECT_TRUE(Near(request.Draw().Centre(), {51, 102, 255}));
}

Request VulkanFloor(const std::string& header, const std::string& color) {
  return FloorWith("#version 330\n#extension GL_ARB_separate_shader_objects : require\n" + header +
                   "\nlayout(location = 0) out vec4 c;\nvoid main() { c = " + color + "; }")
      .Version("26.3");
}

TEST(Shaders, VulkanVaryingsMatchByLocationAndIncludesObeyIf) {
  const std::string header =
      "#if 0\n#include <none.glsl>\n#endif\n#include <minecraft:fog.glsl>\n#include <minecraft:fog.glsl>\n"
      "layout(location = 2) in vec4 renamed;";
  EXPECT_TRUE(Near(VulkanFloor(header, "renamed * FogColor").Draw().Centre(), {178, 206, 255}));
  EXPECT_THAT(VulkanFloor("#include <none.glsl>", "vec4(1)").Try().diagnostics, HasSubstr("terrain.fsh:3: error"));
}

TEST(Shaders, VulkanRefusesWhatThePipelineLacks) {
  EXPECT_THAT(VulkanFloor("uniform sampler2D Other;", "texture(Other, vec2(0))").Try().diagnostics,
              HasSubstr("terrain.fsh:3: error: the sampler Other"));
  EXPECT_THAT(OverFloor().Version("26.3").With("post { improved_transparency: true }").Refusal(),
              HasSubstr("order-independent"));
}

TEST(Overrides, ReachTheShadersAndTheFrameData) {
  const v1::Frame frame = OverFloor()
                              .Set("Fog.FogSkyEnd", {7})
                              .Set("ModelViewMat", {0, 0, 1, 0, 0, 1, 0, 0, -1, 0, 0, 0, 0, 0, 0, 1})
                              .Draw()
                              .response.frame();
  EXPECT_EQ(frame.fog().sky_end(), 7);
  EXPECT_FLOAT_EQ(frame.decoded().yaw(), 90);
  EXPECT_EQ(OverFloor().Version("1.21.4").Set("FogEnd", {200}).Draw().response.frame().fog().end(), 200);
  EXPECT_LT(OverFloor().Set("SkyFactor", {0}).Draw().Centre().r, 50);
}

TEST(Overrides, AMatrixShowsWhatIsBehindTheCamera) {
  const Request request = Request().Commands("fill -9 -9 -60 9 9 -60 black_concrete").Look({0, 0, 0}, 0, 0);
  EXPECT_LT(Request(request).Set("ModelViewMat", {1, 0, 0, 0, 0, 1, 0, 0, 0, 0, 1, 0, 0, 0, 0, 1}).Draw().Centre().r,
            20);
}

TEST(Overrides, ALooseUniformIsForgottenAfterItsRequest) {
  const Request request = FloorWith(Painting("Tones[1], Count / 5.0", "uniform vec2 Tones[2]; uniform int Count = 1;"));
  EXPECT_TRUE(Near(Request(request).Set("Tones", {0, 0, 1, 0.2}).Set("Count", {5}).Draw().Centre(), {255, 51, 255}));
  EXPECT_TRUE(Near(request.Draw().Centre(), {0, 0, 51}));
}

TEST(Overrides, AreCheckedAgainstThePrograms) {
  EXPECT_THAT(OverFloor().Set("FogColour", {1}).Refusal(), HasSubstr("did you mean \"FogColor\""));
  EXPECT_THAT(OverFloor().Set("FogColor", {1}).Refusal(), HasSubstr("vec4: it takes 4 numbers, not 1"));
  EXPECT_THAT(OverFloor().Set("MenuBlurRadius", {1.5}).Refusal(), HasSubstr("int: it cannot be 1.5"));
  EXPECT_THAT(OverFloor().Version("1.21.4").Set("LineWidth", {2}).Draw().diagnostics,
              HasSubstr("nothing that coreshot draws uses"));
  const std::string twice = "layout(std140) uniform A { float x; } a; layout(std140) uniform B { float x; } b;";
  EXPECT_THAT(FloorWith(Painting("a.x, b.x, 0.0", twice)).Set("x", {1}).Refusal(), HasSubstr("ambiguous"));
  EXPECT_TRUE(Near(FloorWith(Painting("a.x, b.x, 0.0", twice)).Set("B.x", {1}).Draw().Centre(), {0, 255, 0}));
}

}  // namespace
}  // namespace coreshot::test
