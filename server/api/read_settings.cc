#include "api/read_settings.h"

#include <cmath>

#include "api/read_camera.h"
#include "base/limits.h"
#include "base/text.h"
#include "game/biome.h"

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

}  // namespace

const GameVersion& ReadGameVersion(const std::string& name) {
  const GameVersion* const version = name.empty() ? &GameVersions().back() : FindGameVersion(name);
  if (version != nullptr) return *version;
  FailInput(
      "the game version \"{:.40}\" is not supported: coreshot knows the releases from {}. Name the nearest with --game",
      name, SupportedVersions());
}

int ReadSupersample(const v1::Output& output) {
  return output.has_supersample() ? InRange("the supersampling", output.supersample(), 1, 8) : 1;
}

FrameSetup ReadSetup(const v1::RenderRequest& request) {
  CheckCamera(request.camera());
  FrameSetup setup{.size = ReadSize(request.output(), ReadSupersample(request.output())),
                   .video = ReadVideo(request.video()),
                   .environment = ReadEnvironment(request.environment())};
  setup.environment.dimension = ReadDimension(request.environment().dimension()).value_or(Dimension::kOverworld);
  return setup;
}

std::vector<Override> ReadOverrides(const v1::RenderRequest& request) {
  std::vector<Override> overrides;
  for (const v1::UniformOverride& given : request.uniforms()) {
    if (!std::ranges::all_of(given.values(), [](double value) { return std::isfinite(value); })) {
      FailInput("the uniform {} must have finite values", given.name());
    }
    overrides.push_back(Override::Parse(given.name(), {given.values().begin(), given.values().end()}));
  }
  return overrides;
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

ResourceId ReadDefaultBiome(const v1::Scene& scene, Dimension dimension) {
  constexpr EnumArray<Dimension, std::string_view, 3> kDefaultBiomes = {"plains", "nether_wastes", "the_end"};
  return ResourceId(scene.biome().empty() ? kDefaultBiomes[dimension] : scene.biome());
}

void FailUnknownBiome(const ResourceId& biome) {
  FailInput("unknown biome \"{}\"{}", biome.Short(), Suggest(biome.path(), BuiltInBiomeNames()));
}

}  // namespace coreshot
