#include "game/frame.h"

#include <algorithm>
#include <cmath>
#include <glm/geometric.hpp>
#include <glm/matrix.hpp>
#include <numbers>

#include "game/color.h"

namespace coreshot {
namespace {

UniformValues LightmapUniforms(const Frame& frame) {
  using PerDimension = EnumArray<Dimension, double, 3>;
  constexpr EnumArray<Dimension, std::uint32_t, 3> kAmbientColors = {0x0A0A0A, 0x302821, 0x3F473F};
  const LightmapModel model = frame.rules->lightmap_model;
  const Environment& environment = frame.environment;
  const bool end = environment.dimension == Dimension::kEnd;
  const PerDimension ambient_factors = {0, 0.1, model == LightmapModel::kBrightEnd ? 0 : 0.25};
  const glm::vec3 ambient_color = model == LightmapModel::kAmbientColor
                                      ? UnitColor(kAmbientColors[environment.dimension])
                                      : (end ? glm::vec3(0.99F, 1.12F, 1) : glm::vec3(1));
  const double pulse = std::cos(0.025 * std::numbers::pi * environment.game_time_ticks);
  return {
      {"AmbientLightFactor", {ambient_factors[environment.dimension]}},
      {"SkyFactor", {frame.day.sky_light_factor}},
      {"BlockFactor", {model == LightmapModel::kAmbientColor ? 1.4 : 1.5}},  // without the flicker of torches
      {"UseBrightLightmap", {end ? 1.0 : 0.0}},
      {"NightVisionFactor", {environment.night_vision}},
      {"DarknessScale", {std::max(0.0, 0.45 * environment.darkness * pulse)}},
      {"DarkenWorldFactor", {0}},
      {"BossOverlayWorldDarkeningFactor", {0}},
      {"BrightnessFactor", {std::max(0.0F, frame.video.gamma - environment.darkness)}},
      {"SkyLightColor", ToNumbers(frame.day.sky_light_color)},
      {"AmbientColor", ToNumbers(ambient_color)},
      {"BlockLightTint", ToNumbers(UnitColor(0xFFD88C))},
      {"NightVisionColor", ToNumbers(UnitColor(0x999999))},
  };
}

UniformValues WorldUniforms(const Frame& frame) {
  const glm::dvec3 block = glm::floor(frame.camera.eye);
  const double ticks = frame.environment.game_time_ticks;
  const double second_light_y = frame.environment.dimension == Dimension::kNether ? -1 : 1;
  return {
      {"ModelViewMat", ToNumbers(frame.view_from_world)},
      {"IViewRotMat", ToNumbers(glm::transpose(glm::dmat3(frame.view_from_world)))},
      {"ProjMat", ToNumbers(frame.clip_from_view)},
      {"TextureMat", ToNumbers(glm::dmat4(1))},
      {"ColorModulator", {1, 1, 1, 1}},
      {"ChunkOffset", {0, 0, 0}},
      {"ModelOffset", {0, 0, 0}},
      {"ChunkVisibility", {1}},
      {"LineWidth", {1}},
      {"Light0_Direction", ToNumbers(glm::normalize(glm::dvec3(0.2, 1, -0.7)))},
      {"Light1_Direction", ToNumbers(glm::normalize(glm::dvec3(-0.2, second_light_y, 0.7)))},
      {"CameraBlockPos", ToNumbers(block)},
      {"CameraOffset", ToNumbers(block - frame.camera.eye)},
      {"ScreenSize", ToNumbers(frame.size)},
      {"GameTime", {(ticks - 24000 * std::floor(ticks / 24000)) / 24000}},
      {"GlintAlpha", {frame.video.glint_alpha}},
      {"MenuBlurRadius", {static_cast<double>(frame.video.menu_blur_radius)}},
      {"UseRgss", {frame.video.rgss ? 1.0 : 0.0}},
  };
}

}  // namespace

double FarPlane(const FrameSetup& setup) {
  const int clouds = setup.rules->far_plane_reaches_clouds ? 16 * setup.video.cloud_distance_chunks : 0;
  return std::max(4 * 16 * setup.video.render_distance_chunks, clouds);
}

UniformValues FogUniforms(const Fog& fog) {
  return {
      {"FogColor", ToNumbers(fog.color)},
      {"FogStart", {fog.environmental.start}},
      {"FogEnd", {fog.environmental.end}},
      {"FogShape", {fog.cylindrical ? 1.0 : 0.0}},
      {"FogEnvironmentalStart", {fog.environmental.start}},
      {"FogEnvironmentalEnd", {fog.environmental.end}},
      {"FogRenderDistanceStart", {fog.render_distance.start}},
      {"FogRenderDistanceEnd", {fog.render_distance.end}},
      {"FogSkyEnd", {fog.sky_end}},
      {"FogCloudsEnd", {fog.clouds_end}},
  };
}

Frame::Frame(const FrameSetup& setup)
    : FrameSetup(setup),
      day(ComputeDaylight(*rules, environment, surroundings)),
      fog(camera.orthographic ? NoFog() : ComputeFog(*rules, camera, video, environment, surroundings, day)),
      view_from_world(ViewFromWorld(camera.heading)),
      clip_from_view(ClipFromView(camera, static_cast<double>(size.x) / size.y, FarPlane(setup), rules->depth)) {
  uniforms = WorldUniforms(*this);
  uniforms.merge(FogUniforms(fog));
  std::erase_if(uniforms, [&](const auto& uniform) { return rules->FindUniform(uniform.first) == nullptr; });
  lightmap_uniforms = LightmapUniforms(*this);
}

}  // namespace coreshot
