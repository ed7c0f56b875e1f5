#include <fmt/core.h>

#include <glm/glm.hpp>

#include "tests/support/requests.h"

namespace coreshot::test {
namespace {

constexpr Rgba kWhitePixel{255, 255, 255, 255};

std::string Plain(Rgba color, int width = 16, int height = 16) { return Png(Image(width, height, color)); }

// From the south, 3 blocks from the middle of the block at 0,0,0, against black.
Request Facing(const std::string& commands) {
  return Request().Commands(commands).Look({0.5, 0.5, 3.5}, 180, 0).With("output { background: 0xFF000000 }");
}

// The box around the pixels that are not black: left, top, right and bottom.
glm::ivec4 Extent(const Image& image) {
  glm::ivec4 box(image.width(), image.height(), -1, -1);
  for (int i = 0; i < std::ssize(image.pixels()); ++i) {
    const Rgba pixel = image.pixels()[i];
    const glm::ivec2 at(i % image.width(), i / image.width());
    if (pixel.r + pixel.g + pixel.b > 0) box = {glm::min(glm::ivec2(box), at), glm::max({box.z, box.w}, at)};
  }
  return box;
}

class EachVersion : public testing::TestWithParam<std::string> {};

INSTANTIATE_TEST_SUITE_P(Entities, EachVersion, testing::ValuesIn(Generations()), [](const auto& version) {
  std::string name = version.param;
  std::ranges::replace(name, '.', '_');
  return name;
});

// The GUI's lights give a cube's top 1, its left 0.65 and its right 0.4. The lightmap's brightest texel is 251 or more.
TEST_P(EachVersion, AnIconOfACubeHasItsThreeShades) {
  const Result result = Request().Version(GetParam()).Item("white_concrete").Draw();
  EXPECT_EQ(result.diagnostics, "");
  EXPECT_TRUE(Near(result.image.At(16, 8), glm::dvec3(253), 2));
  EXPECT_TRUE(Near(result.image.At(8, 20), glm::dvec3(0.65 * 253), 2));
  EXPECT_TRUE(Near(result.image.At(24, 20), glm::dvec3(0.4 * 253), 2));
  EXPECT_EQ(result.image.At(1, 1), Rgba());
  EXPECT_EQ(result.image.At(16, 8).a, 255);
  EXPECT_TRUE(result.response.frame().decoded().orthographic());
}

// The world's lights give a south face 0.4 + 0.6 x 0.566, less a little for the normal's 8 bits.
TEST_P(EachVersion, ADisplayIsLitByItsNormals) {
  const Result result =
      Facing("summon block_display 0.0 0.0 0.0 {block_state:{Name:white_concrete}}").Version(GetParam()).Draw();
  EXPECT_TRUE(Near(result.Centre(), glm::dvec3(0.7395 * 253), 2.5));
}

TEST_P(EachVersion, AGlintAddsItsSquare) {
  const Files pack = {{"textures/item/paper.png", Plain({0, 0, 0, 255})},
                      {"textures/misc/enchanted_glint_item.png", Plain({255, 128, 0, 255})}};
  const Request request = Request().Version(GetParam()).Pack(pack).With("video { glint_alpha: 1 }");
  EXPECT_TRUE(Near(Request(request).Item("paper[enchantment_glint_override=true]").Draw().Centre(), {255, 64, 0}));
  EXPECT_TRUE(Near(Request(request).Item("paper").Draw().Centre(), {0, 0, 0}));
}

TEST_P(EachVersion, EveryProgramDraws) {
  const Result result =
      Facing(R"(setblock 0 0 0 chest
      setblock 1 0 0 oak_sign{front_text:{messages:["a","b","c","d"]}}
      setblock 2 0 0 red_banner{patterns:[{pattern:circle,color:blue}]}
      setblock 3 0 0 player_head
      setblock 4 0 0 end_portal
      setblock 5 0 0 end_gateway
      fill -3 -1 -1 -1 -1 1 iron_block
      setblock -2 0 0 beacon
      summon player 0 1 0 {HandItems:[{id:apple,components:{enchantments:{a:1}}}],ArmorItems:[{id:leather_boots,components:{enchantments:{a:1}}}]}
      summon item_frame 1 1 0 {Item:{id:stone}}
      summon painting 2 2 0
      summon text_display 0 2 0 {text:a}
      summon text_display 0 2 0 {text:a,see_through:1b}
      summon block_display 1 2 0 {block_state:{Name:ice}}
      particle flame 0 1 1
      particle block{block_state:stone} 0 1 1)")
          .Version(GetParam())
          .With(
              R"(environment { rain: 1 } hud { hand: "stick" elements { text: "a" } elements { sprite: "widget/button" } })")
          .Draw();
  EXPECT_EQ(result.diagnostics, "");
}

TEST(Icons, GlassHasStraightAlpha) {
  const Image image =
      Request().Item("paper").Pack({{"textures/item/paper.png", Plain({200, 100, 0, 128})}}).Draw().image;
  EXPECT_TRUE(Near(image.At(16, 16), glm::dvec3(200, 100, 0) * (252.0 / 255), 2.5));
  EXPECT_EQ(image.At(16, 16).a, 128);
}

TEST(Icons, ADyeTintsItsLayer) {
  const Request request = Request().Pack({{"textures/item/leather_boots.png", Plain(kWhitePixel)}});
  EXPECT_TRUE(Near(Request(request).Item("leather_boots[dyed_color=0x00FF00]").Draw().Centre(), {0, 252, 0}, 2));
  EXPECT_TRUE(Near(Request(request).Item("leather_boots").Draw().Centre(), {158, 100, 63}, 2));
}

TEST(Icons, GoThroughThePacksProgram) {
  const Files pack = {
      {"shaders/core/item.fsh", "#version 330\nout vec4 fragColor;\nvoid main() { fragColor = vec4(0, 0, 1, 1); }"}};
  EXPECT_TRUE(Near(Request().Version("26.2").Item("stone").Pack(pack).Draw().Centre(), {0, 0, 255}));
}

TEST(Icons, OtherContextsAreSeenInPerspective) {
  const Result result = Request().Item("stone").With("scene { item { context: DISPLAY_CONTEXT_GROUND } }").Draw();
  EXPECT_FALSE(result.response.frame().decoded().orthographic());
  EXPECT_EQ(result.Centre().a, 255);
  EXPECT_EQ(result.image.At(0, 0).a, 0);
}

TEST(Entities, AHurtOneIsThreeTenthsRed) {
  const auto color = [](const std::string& tags) {
    return Facing("summon player 0 0 0 " + tags)
        .Pack({{"textures/entity/player/wide/steve.png", Plain({0, 0, 0, 255}, 64, 64)}})
        .Look({0.6, 1, 2}, 180, 0)
        .Draw()
        .Centre();
  };
  EXPECT_TRUE(Near(color("{}"), {0, 0, 0}));
  EXPECT_TRUE(Near(color("{HurtTime:5s}"), {76, 0, 0}));
}

TEST(Entities, AProfileGetsTheSkinOfItsName) {
  Request request = Facing("setblock 0 0 0 player_head{profile:{name:Someone}}").Look({0.5, 0.25, 2}, 180, 0);
  EXPECT_THAT(request.Draw().diagnostics, HasSubstr("--skin"));
  v1::Skin& skin = *request.proto().mutable_scene()->add_skins();
  skin.set_name("someONE");
  skin.mutable_png()->set_data(Plain({0, 255, 0, 255}, 64, 64));
  const Result result = request.Draw();
  EXPECT_EQ(result.diagnostics, "");
  EXPECT_TRUE(Near(result.Centre(), {0, 0.7395 * 252, 0}, 2));
}

TEST(Entities, ABillboardFacesTheCamera) {
  const auto extent = [](const std::string& mode) {
    return Extent(Facing(fmt::format("summon text_display 0 0.5 0 {{text:mmmmmm,billboard:{},background:-1}}", mode))
                      .Look({2.5, 0.5, 0.4}, 90, 0)
                      .Draw()
                      .image);
  };
  EXPECT_EQ(extent("fixed").z, -1);  // from behind
  EXPECT_NEAR(extent("vertical").z - extent("vertical").x + 1, 25 * 0.025 / 2 * 1.428 * 32.5, 1.5);
}

TEST(Entities, AFittedViewGoesByThePositionOfAFarTranslation) {
  const Request near = Request().Commands("setblock 0 0 0 stone");
  const Request both =
      Request(near).Commands("summon item_display 0 0.5 0 {item:{id:stone},transformation:{translation:[0,-4096,0]}}");
  const auto scale = [](const Request& request) { return request.Draw().response.frame().proj_mat(5); };
  EXPECT_GT(scale(both), scale(near) / 2);
}

TEST(Entities, ItemReplaceFindsItsTargets) {
  const std::string summons = "summon item_display 0 0.5 0 {Tags:[a]}\nsummon item_display 1 0.5 0 {Tags:[b]}\n";
  const glm::ivec4 extent =
      Extent(Facing(summons + "item replace entity @e[type=item_display,tag=!b] contents with stone").Draw().image);
  EXPECT_EQ(extent.x + extent.z, 64);  // the one in the middle alone
  EXPECT_THAT(Facing(summons + "item replace entity @e[tag=c] contents with stone").Draw().diagnostics,
              HasSubstr(":3: warning: the selector finds none"));
  EXPECT_THAT(Facing(summons + "item replace entity @e contents with stoen").Refusal(), HasSubstr(":3: unknown item"));
}

TEST(Entities, MistakesAndOtherMobsAreNamed) {
  EXPECT_THAT(Facing("\nsummon cow 0 0 0").Draw().diagnostics,
              HasSubstr(":2: warning: the entity \"cow\" is not drawn"));
  EXPECT_THAT(Facing("\nsummon text_display 0 0 0 {billboard:centre}").Refusal(),
              HasSubstr(":2: \"billboard\": expected fixed"));
  EXPECT_THAT(Request().With(R"(scene { entities { type: "item" tags: "{" } })").Refusal(), HasSubstr("entity 1: "));
}

TEST(Entities, EachKindGoesToItsOwnTarget) {
  const auto shown = [](const std::string& target, const std::string& commands, const std::string& fields) {
    const std::string chain = fmt::format(
        R"({{"passes": [{{"vertex_shader": "core/screenquad", "fragment_shader": "post/blit", "output": "minecraft:main",
        "inputs": [{{"sampler_name": "In", "target": "minecraft:{}"}}],
        "uniforms": {{"BlitConfig": [{{"name": "ColorModulate", "type": "vec4", "value": [1, 1, 1, 1]}}]}}}}]}})",
        target);
    return Extent(Facing(commands).With(fields).Pack({{"post_effect/transparency.json", chain}}).Draw().image).z >= 0;
  };
  const std::array<std::array<std::string, 3>, 3> kinds = {
      {{"item_entity", "summon item_display 0 0.5 0 {item:{id:apple}}", ""},
       {"particles", "particle block{block_state:stone} 0 0.5 2", ""},
       {"weather", "", "environment { rain: 1 }"}}};
  for (const auto& [target, unused_commands, unused_fields] : kinds) {
    for (const auto& [own, commands, fields] : kinds)
      EXPECT_EQ(shown(target, commands, fields), target == own) << own << " in " << target;
  }
}

TEST(Weather, NothingFallsUnderARoofOrInADesert) {
  const auto rains = [](const std::string& commands, const std::string& biome) {
    return Extent(Facing(commands)
                      .With(fmt::format(R"(environment {{ rain: 1 }} scene {{ biome: "{}" }})", biome))
                      .Draw()
                      .image)
               .z >= 0;
  };
  EXPECT_TRUE(rains("", "plains"));
  EXPECT_FALSE(rains("", "desert"));
  EXPECT_FALSE(rains("fill -12 30 -12 12 30 16 barrier", "plains"));
}

TEST(Beacons, ShineOnlyOnABaseAndTakeTheColourOfGlass) {
  const auto beam = [](const std::string& more) { return Facing("setblock 0 -9 0 beacon\n" + more).Draw().Centre(); };
  const std::string base = "fill -1 -10 -1 1 -10 1 iron_block\n";
  EXPECT_EQ(beam("").r, 0);
  EXPECT_GT(beam(base).g, 200);
  EXPECT_EQ(beam(base + "setblock 0 -7 0 stone").r, 0);
  const Rgba red = beam(base + "setblock 0 -7 0 red_stained_glass");
  EXPECT_NEAR(1.0 * red.g / red.r, 1.0 * 0x2E / 0xB0, 0.02);
}

TEST(Gui, TextLiesWhereItIsPutWithItsShadow) {
  // The default font's I is 3 x 5 from row 2 of its line.
  const Image image = Facing("").With(R"(hud { gui_scale: 2 elements { text: "§cI" x: 10 y: 5 } })").Draw().image;
  EXPECT_EQ(Extent(image), glm::ivec4(20, 14, 27, 25));
  EXPECT_TRUE(Near(image.At(20, 14), glm::dvec3(255, 85, 85) * (252.0 / 255), 2));
  EXPECT_TRUE(Near(image.At(27, 25), {63, 21, 21}, 2));
}

TEST(Gui, ANineSliceKeepsItsBorder) {
  const Request request =
      Facing("").With(R"(hud { elements { sprite: "widget/button" x: 1 y: 1 width: 30 height: 50 } })");
  EXPECT_EQ(Extent(request.Draw().image), glm::ivec4(2, 2, 29, 49));  // inside its black rim of one pixel
  EXPECT_THAT(Request().With(R"(hud { elements { sprite: "widget/buton" } })").Refusal(), HasSubstr("sprite"));
}

TEST(Hand, IsInFrontOfTheWorldWhateverTheFieldOfView) {
  const auto draw = [](int fov) {
    return Facing("fill -3 -3 3 3 3 3 black_concrete")
        .Look({0.5, 0.5, 4.1}, 180, 0)
        .With(fmt::format(R"(camera {{ fov: {} }} output {{ width: 120 }} hud {{ hand: "stone" }})", fov))
        .Draw()
        .image;
  };
  EXPECT_GT(Extent(draw(70)).x, 60);
  EXPECT_LT(Extent(draw(70)).x, 120);
  EXPECT_EQ(Extent(draw(70)), Extent(draw(30)));
}

}  // namespace
}  // namespace coreshot::test
