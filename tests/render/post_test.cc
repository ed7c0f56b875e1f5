#include <fmt/core.h>

#include "tests/support/requests.h"

namespace coreshot::test {
namespace {

std::string Pass(const std::string& header, const std::string& color) {
  return fmt::format("#version 150\n{}\nin vec2 texCoord; out vec4 fragColor;\nvoid main() {{ fragColor = {}; }}",
                     header, color);
}

// A chain that adds 0.2 to the red of a remembered target each frame, and shows it.
Files Counter(bool persistent) {
  return {
      {"shaders/post/add.fsh",
       Pass("uniform sampler2D InSampler;", "texture(InSampler, texCoord) + vec4(0.2, 0, 0, 0)")},
      {"post_effect/count.json",
       fmt::format(
           R"({{"targets": {{"memory": {{"persistent": {}, "clear_color": [0, 0, 1, 1], "width": 2, "height": 2}}}}, "passes": [
      {{"vertex_shader": "core/screenquad", "fragment_shader": "post/add", "output": "main",
        "inputs": [{{"sampler_name": "In", "target": "memory"}}]}},
      {{"vertex_shader": "core/screenquad", "fragment_shader": "post/blit", "output": "memory",
        "inputs": [{{"sampler_name": "In", "target": "main"}}],
        "uniforms": {{"BlitConfig": [{{"type": "vec4", "value": [1, 1, 1, 1]}}]}}}}]}})",
           persistent)}};
}

TEST(Post, OnlyAPersistentTargetRemembersAndOnlyWithinARequest) {
  const std::string fields = R"(post { effects: "count" warm_up_frames: 2 })";
  for (int again = 0; again < 2; ++again)
    EXPECT_TRUE(Near(OverFloor().Pack(Counter(true)).With(fields).Draw().Centre(), {153, 0, 255}));
  EXPECT_TRUE(Near(OverFloor().Pack(Counter(false)).With(fields).Draw().Centre(), {51, 0, 255}));
}

TEST(Post, OldTargetsRememberAndWarmUpFramesAreATickApart) {
  // Shows the GameTime of the frame before, in ticks.
  const Files pack = {{"shaders/post/clock.fsh", Pass("uniform float GameTime;", "vec4(GameTime * 24000.0 / 255.0)")},
                      {"shaders/post/clock.json", R"({"vertex": "post/blit", "fragment": "post/clock", "uniforms": [
           {"name": "ProjMat", "count": 16, "values": [0]}, {"name": "GameTime", "count": 1, "values": [0]}]})"},
                      {"post_effect/late.json", R"({"targets": {"before": {}}, "passes": [
           {"program": "post/blit", "inputs": [{"sampler_name": "In", "target": "before"}], "output": "minecraft:main"},
           {"program": "post/clock", "output": "before"}]})"}};
  const Request request =
      OverFloor().Version("1.21.4").Pack(pack).With(R"(post { effects: "late" } environment { game_time_ticks: 100 })");
  EXPECT_EQ(request.Draw().Centre().r, 0);
  EXPECT_EQ(Request(request).With("post { warm_up_frames: 3 }").Draw().Centre().r, 99);
}

TEST(Post, TheOldestFormatTellsMainFromMinecraftMain) {
  const Files pack = {{"shaders/post/halve.json", R"({"targets": ["main"], "passes": [
      {"name": "invert", "intarget": "minecraft:main", "outtarget": "main", "uniforms": [{"name": "InverseAmount", "values": [0.5]}]},
      {"name": "blit", "intarget": "main", "outtarget": "minecraft:main"}]})"}};
  EXPECT_TRUE(Near(OverFloor().Version("1.20.4").Pack(pack).With(R"(post { effects: "halve" })").Draw().Centre(),
                   glm::dvec3(127.5)));
}

TEST(Post, AReplacedTransparencyChainIsTurnedOnAndSeesEachDepth) {
  const std::string header = R"(uniform sampler2D MainDepthSampler, TranslucentDepthSampler, TranslucentSampler;
      float blocks(sampler2D depth) { return 0.05 / (1.0 - texture(depth, vec2(0.5)).r) / 10.0; })";
  Request request = OverFloor()
                        .Commands("setblock 0 2 0 black_stained_glass")
                        .Pack({{"shaders/post/transparency.fsh",
                                Pass(header,
                                     "vec4(blocks(MainDepthSampler), blocks(TranslucentDepthSampler), "
                                     "texture(TranslucentSampler, texCoord).a, 1)")}});
  const Result result = request.Draw();
  EXPECT_TRUE(Near(result.Centre(), {102, 51, 102}));  // 4 blocks, 2 blocks, alpha 0.4
  EXPECT_THAT(result.diagnostics, HasSubstr("improved transparency (Fabulous) is on"));
  EXPECT_THAT(result.response.frame().post_effects(), ElementsAre("minecraft:transparency"));
  EXPECT_THAT(request.With("post { improved_transparency: false }").Draw().response.frame().post_effects(), IsEmpty());
}

Files Showing(const std::string& input) {
  return {{"textures/effect/tint.png", Png(Image(2, 2, {10, 20, 0, 255}))},
          {"shaders/post/show.fsh",
           Pass("uniform sampler2D InSampler; layout(std140) uniform SamplerInfo { vec2 OutSize; vec2 InSize; };",
                "vec4(texture(InSampler, vec2(0.1)).rg, (OutSize.x + InSize.y) / 255.0, 1)")},
          {"post_effect/show.json",
           R"({"passes": [{"vertex_shader": "core/screenquad", "fragment_shader": "post/show", "output": "main",
              "inputs": [{"sampler_name": "In", )" +
               input + "}]}]}"}};
}

TEST(Post, TexturesAreInputsWithTheirStatedSize) {
  const auto draw = [](const std::string& name) {
    return OverFloor()
        .Pack(Showing(R"("width": 3, "height": 5, "location": ")" + name + '"'))
        .With(R"(post { effects: "show" })")
        .Draw();
  };
  EXPECT_TRUE(Near(draw("tint").Centre(), {10, 20, 70}));
  EXPECT_THAT(draw("none").diagnostics,
              HasSubstr("show.json:2: warning: no pack has assets/minecraft/textures/effect/none.png"));
}

TEST(Post, MistakesAreNamed) {
  EXPECT_THAT(OverFloor().With(R"(post { effects: "invrt" })").Refusal(), HasSubstr("there are: invert"));
  EXPECT_THAT(
      OverFloor().Pack(Showing(R"("target": "translucent")")).With(R"(post { effects: "show" })").Try().diagnostics,
      HasSubstr("show.json:2: error: target \"translucent\" is not declared"));
}

TEST(Post, EndOfFrameRunsUnaskedFromVersion263) {
  const Files pack = {{"post_effect/end_of_frame.json",
                       R"({"passes": [{"vertex_shader": "core/screenquad", "fragment_shader": "post/invert",
      "inputs": [{"sampler_name": "In", "target": "main"}], "output": "main", "uniforms": {"InvertConfig": [{"type": "float", "value": 1}]}}]})"}};
  EXPECT_LT(OverFloor().Version("26.3").Pack(pack).Draw().Centre().r, 5);
  EXPECT_GT(OverFloor().Version("26.2").Pack(pack).Draw().Centre().r, 250);
}

}  // namespace
}  // namespace coreshot::test
