#include <fmt/core.h>

#include <glm/common.hpp>

#include "game/camera.h"
#include "image/png.h"
#include "tests/support/property.h"
#include "tests/support/requests.h"

namespace coreshot::test {
namespace {

constexpr const char* kCentre = "inspect { pixels { x: 32 y: 32 } }";

v1::Pixel CentreOf(Request request) { return request.With(kCentre).Draw().response.pixels(0); }

// The middle of the pixels that are not transparent.
glm::dvec2 Centroid(const Image& image) {
  glm::dvec3 sum(0);
  for (int i = 0; i < std::ssize(image.pixels()); ++i) {
    const glm::ivec2 at(i % image.width(), i / image.width());
    if (image.pixels()[i].a > 0) sum += glm::dvec3(glm::dvec2(at) + 0.5, 1);
  }
  return glm::dvec2(sum) / sum.z;
}

// The lines of a terrain vertex shader for 1.21.10, in which `position` is camera-relative.
Request WithVertexShader(const std::string& statement) {
  return Request()
      .Version("1.21.10")
      .Look({3, 70, -2}, 30, 10)
      .Pack({{"shaders/core/terrain.vsh", R"(#version 330
#moj_import <minecraft:dynamictransforms.glsl>
#moj_import <minecraft:projection.glsl>
in vec3 Position;
void main() { vec3 position = Position + ModelOffset;
)" + statement + "\ngl_Position = ProjMat * ModelViewMat * vec4(position, 1.0); }"},
             {"shaders/core/terrain.fsh", "#version 330\nout vec4 fragColor; void main() { fragColor = vec4(1.0); }"}});
}

Request FlatScene() {
  return Request("camera { fov: 90 }").Version("1.21.10").PackFolder(Source("shaders/examples/flat_scene"));
}

TEST(Marker, IsDrawnWhereAndInTheColourThatAQuerySays) {
  const std::vector<std::string> versions = Generations();
  ForAll([&] {
    const glm::dvec3 block(AnyInt(-1, 1) * 29'999'000, AnyInt(0, 200), AnyInt(-1, 1) * 29'999'000);
    const Heading toward{AnyInt(-180, 180) * 1.0, AnyInt(-90, 90) * 1.0};
    const glm::dvec3 eye = block + 0.5 - Forward(toward) * (AnyInt(200, 315) / 10.0);
    Request request = Request("output { width: 240 height: 200 background: 0 } video { render_distance_chunks: 2 }")
                          .With(fmt::format("camera {{ fov: {} roll: {} }}", AnyInt(20, 40), AnyInt(-180, 180)))
                          .Version(versions[AnyInt(0, static_cast<int>(versions.size()) - 1)])
                          .Commands(fmt::format("setblock {} {} {} black_concrete", block.x, block.y, block.z))
                          .Look(eye, toward.yaw_degrees + AnyInt(-5, 5),
                                std::clamp(toward.pitch_degrees + AnyInt(-5, 5), -90.0, 90.0));
    const v1::Landing landing = request.Query({block + 0.5}).points(0).game();
    const glm::ivec2 at(landing.pixel_x(), landing.pixel_y());
    const Result drawn = request.With(fmt::format("inspect {{ pixels {{ x: {} y: {} }} }}", at.x, at.y)).Draw();
    RC_ASSERT(glm::distance(Centroid(drawn.image), {landing.pixel_x(), landing.pixel_y()}) < 1);

    const v1::QueryCameraResponse surface = request.Query({ToGlm(drawn.response.pixels(0).point().world())});
    const auto& fog = surface.frame().fog().color();
    const bool old = surface.frame().fog().has_start();
    for (const char* name : {old ? "FogStart" : "FogEnvironmentalStart", old ? "FogEnd" : "FogRenderDistanceStart"})
      request.Set(name, {1e6});
    const Rgba clear = request.Draw().image.At(at.x, at.y);
    const glm::dvec3 expected = glm::mix(glm::dvec3(clear.r, clear.g, clear.b),
                                         glm::dvec3(fog[0], fog[1], fog[2]) * 255.0, surface.points(0).fog_amount());
    // The game takes the distance at the corners of a quad, and interpolates.
    RC_ASSERT(bool(Near(drawn.image.At(at.x, at.y), expected, 3)));
  });
}

TEST(PackCamera, OfTheFlatSceneIsLockedAndOrthographic) {
  const v1::QueryCameraResponse answer = FlatScene().Look({1000.3, 70, -50}, -20, 60).Query({{1000.3, 78, -50}});
  const v1::DecodedCamera& decoded = answer.pack().decoded();
  EXPECT_TRUE(answer.pack().locks_view() && decoded.orthographic());
  EXPECT_TRUE(Near({decoded.yaw(), decoded.pitch(), decoded.height()}, {135, 30, 64}, 1e-3));
  EXPECT_NEAR(answer.points(0).pack().pixel_y(), 32.5 - (8 * std::sqrt(0.75) * 65 / 64), 1e-3);
}

TEST(PackCamera, IsTheGamesOnEveryGenerationWhenNoShaderIsReplaced) {
  for (const std::string& version : Generations()) {
    const auto answer =
        Request().Version(version).Look({29'999'000.4, 9, -7}, 200, 20).Pack({}).Query({{29'999'003, 5, -20}});
    EXPECT_TRUE(answer.pack().same_as_game()) << version;
    EXPECT_TRUE(Near(ToGlm(answer.points(0).pack().ndc()), ToGlm(answer.points(0).game().ndc()))) << version;
  }
}

TEST(PackCamera, TellsAMovedEyeFromBentSpace) {
  const v1::PackCamera moved =
      WithVertexShader("position -= transpose(mat3(ModelViewMat)) * vec3(1, 2, 3);").Query().pack();
  ASSERT_TRUE(moved.linear() && !moved.same_as_game() && !moved.locks_view());
  EXPECT_TRUE(Near({moved.model_view_mat(12), moved.model_view_mat(13), moved.model_view_mat(14)}, {-1, -2, -3}, 1e-4));
  EXPECT_TRUE(Near({moved.decoded().yaw(), moved.decoded().fov(), moved.decoded().near()}, {30, 70, 0.05}, 1e-3));
  EXPECT_FALSE(WithVertexShader("position.y -= 0.001 * dot(position.xz, position.xz);").Query().pack().linear());
  EXPECT_FALSE(WithVertexShader("position = vec3(0.0);").Query().pack().has_decoded());
  EXPECT_EQ(WithVertexShader("wrong;").Query().diagnostics(0).line(), 6);
}

TEST(Pixel, NamesTheBlockItsFaceAndItsPlace) {
  for (const std::string& version : Generations()) {
    const Result drawn = OverFloor().Commands("setblock 0 1 0 oak_slab").Version(version).With(kCentre).Draw();
    const v1::Pixel& pixel = drawn.response.pixels(0);
    EXPECT_THAT(pixel.block_state(), HasSubstr("oak_slab[type=bottom")) << version;
    EXPECT_EQ(pixel.face(), "up");
    EXPECT_EQ(pixel.block().y(), 1);
    EXPECT_THAT(pixel.program(), testing::AnyOf("core/terrain", "core/rendertype_solid"));
    EXPECT_TRUE(Near(ToGlm(pixel.point().world()), {0.5, 1.5, 0.5}, 1e-4));
    EXPECT_NEAR(pixel.depth(), pixel.point().game().depth(), 1e-6);
    EXPECT_THAT(pixel.color(), ElementsAre(drawn.Centre().r, drawn.Centre().g, drawn.Centre().b, 255));
    EXPECT_EQ(drawn.image, OverFloor().Commands("setblock 0 1 0 oak_slab").Version(version).Draw().image);
  }
}

TEST(Pixel, IsWhatIsInFrontButNotWhatIsDiscarded) {
  EXPECT_THAT(CentreOf(OverFloor().Commands("setblock 0 2 0 glass")).block_state(), HasSubstr("white_concrete"));
  for (const char* fields : {"", "post { improved_transparency: true }"})
    EXPECT_THAT(CentreOf(OverFloor().Commands("setblock 0 1 0 water").With(fields)).block_state(), HasSubstr("water"));
  const v1::Pixel chest = CentreOf(OverFloor().Commands("setblock 0 1 0 chest"));
  EXPECT_EQ(chest.program(), "core/entity");
  EXPECT_TRUE(Near(ToGlm(chest.point().world()), {0.5, 1.875, 0.5}, 1e-3));
  const v1::Pixel button = CentreOf(OverFloor().With(R"(hud { elements { sprite: "widget/button" } })"));
  EXPECT_TRUE(button.program() == "core/position_tex_color" && !button.has_point());
  EXPECT_THAT(CentreOf(OverFloor().With("camera { pitch: -90 }")).program(), IsEmpty());
}

TEST(Pixel, IsTrueUnderAPackThatMovesVertices) {
  // The camera's own ray would pass far from the block.
  const glm::dvec3 top(0.5, 1, 0.5);
  const v1::Pixel pixel =
      CentreOf(FlatScene().Commands("setblock 0 0 0 stone").Look(top - Forward({135, 30}) * 40.0, 100, 10));
  EXPECT_EQ(pixel.face(), "up");
  EXPECT_TRUE(Near(ToGlm(pixel.point().world()), top, 1e-3));
}

TEST(Pixel, MustBeInThePicture) {
  EXPECT_THAT(OverFloor().With("inspect { pixels { x: 65 } }").Refusal(), HasSubstr("x must be from 0 to 64"));
}

TEST(ExtraImages, ShowTheDepthTheLightmapAndAnAtlas) {
  for (const char* version : {"1.21.11", "26.2"}) {
    const Result drawn =
        OverFloor().Version(version).With(R"(inspect { depth: true lightmap: true atlases: "blocks" })").Draw();
    const auto& images = drawn.response.images();
    ASSERT_EQ(images.size(), 3);
    // The floor is 4 blocks away, and square to the view.
    EXPECT_NEAR(DecodePng(images[0].png()).At(3, 60).r / 255.0 * images[0].white_blocks(), 4, 0.03);
    const Image lightmap = DecodePng(images[1].png());
    EXPECT_TRUE(lightmap.At(0, 0).r < 64 && lightmap.At(0, 15).b > 240 && lightmap.At(8, 0).r > lightmap.At(8, 0).b);
    EXPECT_GT(DecodePng(images[2].png()).width(), 64);
  }
  EXPECT_THAT(OverFloor().With(R"(inspect { atlases: "blokcs" })").Refusal(), HasSubstr("blokcs"));
}

}  // namespace
}  // namespace coreshot::test
