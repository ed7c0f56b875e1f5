#include "worker/request_settings.h"

#include <cmath>

#include "base/limits.h"

namespace coreshot {
namespace {

glm::ivec2 ReadSize(const v1::Output& output) {
  const glm::ivec2 size(InRange("the width", output.has_width() ? output.width() : 1280, 1, limits::kImageSide),
                        InRange("the height", output.has_height() ? output.height() : 720, 1, limits::kImageSide));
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

}  // namespace

Shot ReadShot(const v1::RenderRequest& request) {
  CheckCamera(request.camera());
  const v1::PostEffects& post = request.post();
  Shot shot{.setup = {.size = ReadSize(request.output()),
                      .video = ReadVideo(request.video()),
                      .environment = ReadEnvironment(request.environment())},
            .warm_up_frames = InRange("the number of warm-up frames", post.warm_up_frames(), 0, limits::kWarmUpFrames)};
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
