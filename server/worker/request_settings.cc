#include "worker/request_settings.h"

#include <absl/strings/ascii.h>

#include <cmath>

#include "base/limits.h"
#include "base/snbt.h"
#include "base/text.h"
#include "image/png.h"

namespace coreshot {
namespace {

glm::ivec2 ReadSize(const v1::Output& output, int supersample) {
  const int most = limits::kImageSide / supersample;
  const glm::ivec2 size =
      supersample * glm::ivec2(InRange("the width", output.has_width() ? output.width() : 1280, 1, most),
                               InRange("the height", output.has_height() ? output.height() : 720, 1, most));
  if (static_cast<std::size_t>(size.x) * size.y > limits::kImagePixels) {
    FailInput("{}x{} is more than {} pixels", size.x, size.y, limits::kImagePixels);
  }
  return size;
}

VideoSettings ReadVideo(const v1::VideoSettings& given) {
  VideoSettings video{.rgss = given.rgss()};
  if (given.has_render_distance_chunks()) {
    video.render_distance_chunks =
        InRange("the render distance", given.render_distance_chunks(), 2, limits::kRenderDistanceChunks);
  }
  if (given.has_cloud_distance_chunks()) {
    video.cloud_distance_chunks = InRange("the cloud distance", given.cloud_distance_chunks(), 2, 128);
  }
  if (given.has_smooth_lighting()) video.smooth_lighting = given.smooth_lighting();
  if (given.has_biome_blend()) video.biome_blend_radius = InRange("the biome blend", given.biome_blend(), 0, 7);
  if (given.has_mipmap_levels()) video.mipmap_levels = InRange("the mipmap levels", given.mipmap_levels(), 0, 4);
  if (given.has_gamma()) video.gamma = InRange("gamma", given.gamma(), 0, 1);
  if (given.has_glint_alpha()) video.glint_alpha = InRange("the glint alpha", given.glint_alpha(), 0, 1);
  if (given.has_menu_blur_radius()) video.menu_blur_radius = InRange("the menu blur", given.menu_blur_radius(), 0, 10);
  if (!v1::Clouds_IsValid(given.clouds())) FailInput("unknown kind of clouds {}", static_cast<int>(given.clouds()));
  if (given.clouds() == v1::CLOUDS_FAST) video.clouds = Clouds::kFlat;
  if (given.clouds() == v1::CLOUDS_OFF) video.clouds = Clouds::kOff;
  return video;
}

Environment ReadEnvironment(const v1::Environment& given) {
  Environment environment{.game_time_ticks = InRange("the game time", given.game_time_ticks(), 0, 1e15),
                          .rain = InRange("rain", given.rain(), 0, 1),
                          .thunder = InRange("thunder", given.thunder(), 0, 1),
                          .night_vision = InRange("night vision", given.night_vision(), 0, 1),
                          .darkness = InRange("darkness", given.darkness(), 0, 1),
                          .blindness = given.blindness()};
  environment.rain = std::max(environment.rain, environment.thunder);
  if (given.has_time_ticks()) environment.day_time_ticks = given.time_ticks();
  return environment;
}

Json ReadGuiText(const std::string& text) {
  if (text.find_first_of("{[\"'") != 0) return Json::OfText(text);
  try {
    return ParseSnbt(text);
  } catch (const Error&) {
    if (text.starts_with('{') || text.starts_with("[{")) throw;
    return Json::OfText(text);  // such as "[Server] hello"
  }
}

Hud ReadHud(const v1::Hud& given, glm::ivec2 size, int supersample) {
  constexpr int kFurthest = 65536;
  const glm::ivec2 fitting = size / supersample / glm::ivec2(320, 240);
  Hud hud{.gui_scale = supersample * (given.has_gui_scale() ? InRange("the GUI scale", given.gui_scale(), 1, 64)
                                                            : std::max(1, std::min(fitting.x, fitting.y)))};
  if (!given.hand().empty()) hud.hand = NamingFile("the hand", [&] { return ItemStack::Parse(given.hand()); });
  for (const v1::GuiElement& each : given.elements()) {
    GuiElement& element = hud.elements.emplace_back();
    if (each.has_sprite()) {
      element.content = ResourceId(each.sprite());
    } else {
      element.content = NamingFile("the text", [&] { return ReadGuiText(each.text()); });
    }
    if (each.has_x() || each.has_y())
      element.corner = {InRange("x", each.x(), -kFurthest, kFurthest), InRange("y", each.y(), -kFurthest, kFurthest)};
    if (each.has_width() || each.has_height()) {
      element.size = {InRange("a sprite's width", each.width(), 1, kFurthest),
                      InRange("a sprite's height", each.height(), 1, kFurthest)};
    }
  }
  return hud;
}

}  // namespace

DisplayContext ReadDisplayContext(v1::DisplayContext context) {
  if (!v1::DisplayContext_IsValid(context)) FailInput("unknown display context {}", static_cast<int>(context));
  return context == v1::DISPLAY_CONTEXT_UNSPECIFIED ? DisplayContext::kGui : static_cast<DisplayContext>(context - 1);
}

void CheckCamera(const v1::Camera& camera) {
  if (!v1::View_IsValid(camera.view())) FailInput("unknown view {}", static_cast<int>(camera.view()));
  if (camera.view() != v1::VIEW_UNSPECIFIED && (camera.has_position() || camera.has_fov())) {
    FailInput("a view is orthographic and fitted, so it takes no position and no field of view");
  }
  for (const double coordinate : {camera.position().x(), camera.position().y(), camera.position().z()}) {
    InRange("each coordinate of the camera", coordinate, -limits::kWorldRadiusBlocks, limits::kWorldRadiusBlocks);
  }
  if (!std::isfinite(camera.yaw())) FailInput("the yaw must be a number");
  InRange("the pitch", camera.pitch(), -90, 90);
  if (camera.has_fov()) InRange("the field of view", camera.fov(), 1, 179);
}

Shot ReadShot(const v1::RenderRequest& request, const RequestFiles& files) {
  const v1::Output& output = request.output();
  const int supersample = output.has_supersample() ? InRange("the supersampling", output.supersample(), 1, 8) : 1;
  CheckCamera(request.camera());
  const v1::PostEffects& post = request.post();
  Shot shot{.setup = {.size = ReadSize(output, supersample),
                      .video = ReadVideo(request.video()),
                      .environment = ReadEnvironment(request.environment())},
            .warm_up_frames = InRange("the number of warm-up frames", post.warm_up_frames(), 0, limits::kWarmUpFrames)};
  shot.supersample = supersample;
  shot.setup.environment.dimension = ReadDimension(request.environment().dimension()).value_or(Dimension::kOverworld);
  if (output.has_background()) shot.background = RgbaOf(output.background());
  shot.hud = ReadHud(request.hud(), shot.setup.size, supersample);
  for (const v1::Skin& skin : request.scene().skins()) {
    NamingFile(skin.png().path().empty() ? "a skin" : skin.png().path(), [&] {
      shot.skins.insert_or_assign(absl::AsciiStrToLower(skin.name()), Skin(DecodePng(files.Read(skin.png()).view())));
    });
  }
  if (post.has_improved_transparency()) shot.improved_transparency = post.improved_transparency();
  for (const std::string& name : post.effects()) shot.post_effects.emplace_back(name);
  for (const v1::UniformOverride& given : request.uniforms()) {
    if (!std::ranges::all_of(given.values(), [](double value) { return std::isfinite(value); })) {
      FailInput("the uniform {} must have finite values", given.name());
    }
    shot.overrides.push_back(Override::Parse(given.name(), {given.values().begin(), given.values().end()}));
  }
  return shot;
}

std::optional<Dimension> ReadDimension(v1::Dimension dimension) {
  switch (dimension) {
    case v1::DIMENSION_UNSPECIFIED: return std::nullopt;
    case v1::DIMENSION_OVERWORLD: return Dimension::kOverworld;
    case v1::DIMENSION_NETHER: return Dimension::kNether;
    case v1::DIMENSION_END: return Dimension::kEnd;
    default: FailInput("unknown dimension {}", static_cast<int>(dimension));
  }
}

}  // namespace coreshot
