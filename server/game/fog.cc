#include "game/fog.h"

#include <algorithm>
#include <cmath>
#include <limits>

#include "game/color.h"

namespace coreshot {
namespace {

glm::vec3 AirColor(const Generation& rules, const Camera& camera, const VideoSettings& video,
                   const Environment& environment, const Daylight& day) {
  const bool timeline = rules.sky_model == SkyModel::kTimeline;
  const auto step = [&](glm::vec3 color) { return timeline ? Quantize(color) : color; };
  const glm::vec3 storm = (1.0F - environment.rain * glm::vec3(0.5F, 0.5F, 0.4F)) * (1 - 0.5F * environment.thunder);

  glm::vec3 color = day.fog_color;
  const float toward_sun =
      static_cast<float>(Forward(camera.heading).x) * (std::sin(day.sun_angle_radians) > 0 ? -1.0F : 1.0F);
  if (video.render_distance_chunks >= 4 && toward_sun > 0) {
    color = step(glm::mix(color, glm::vec3(day.sunrise_color), toward_sun * day.sunrise_color.a));
  }
  const float reach = static_cast<float>(std::min(video.render_distance_chunks, 32)) / 32;
  const glm::vec3 sky = timeline ? Quantize(day.sky_color * storm) : day.sky_color;
  color = glm::mix(color, sky, 1 - std::pow(0.25F + (0.75F * reach), 0.25F));
  if (!timeline) color *= storm;
  return rules.fog == FogModel::kTwoRanges ? Quantize(color) : color;
}

glm::vec3 FogColor(glm::vec3 air, const Camera& camera, const Environment& environment,
                   const Surroundings& surroundings) {
  const Medium medium = surroundings.medium;
  glm::vec3 color = medium == Medium::kLava         ? UnitColor(0x991900)
                    : medium == Medium::kPowderSnow ? UnitColor(0x9FBBCC)
                    : medium == Medium::kWater      ? Quantize(surroundings.water_fog_color)
                                                    : air;
  if (medium == Medium::kAir || medium == Medium::kWater) {
    const double onset = surroundings.flat ? 1 : 32;
    const auto void_depth =
        static_cast<float>(std::clamp((onset + surroundings.floor_y - camera.eye.y) / onset, 0., 1.));
    const float dark = environment.blindness ? 1 : std::max(void_depth, environment.darkness);
    color *= (1 - dark) * (1 - dark);
  }
  // The eye has been under water long enough to have adapted fully.
  const float vision = medium == Medium::kWater ? 1 : environment.darkness > 0 ? 0 : environment.night_vision;
  if (color.r > 0 && color.g > 0 && color.b > 0) {
    color = glm::mix(color, color / std::max({color.r, color.g, color.b}), vision);
  }
  return color;
}

// Sets the ranges of any fog that is thicker than the open air's, and says whether there is one.
bool SetThickFog(Fog& fog, const Generation& rules, const Environment& environment, const Surroundings& surroundings) {
  const float reach = fog.render_distance.end;
  const auto set = [&](float start, float end, float sky_end) {
    fog.environmental = fog.sky = {start, end};
    fog.sky_end = fog.clouds_end = sky_end;
    return true;
  };
  if (surroundings.medium == Medium::kLava) return set(0.25F, 1, 1);
  if (surroundings.medium == Medium::kPowderSnow) return set(0, 2, 2);
  if (environment.blindness) return set(1.25F, 5, 4);
  if (environment.darkness > 0) {
    const float end = glm::mix(reach, 15.0F, environment.darkness);
    return set(0.75F * end, end, end);
  }
  if (surroundings.medium == Medium::kWater) {
    const float end = 96 * surroundings.water_fog_scale;
    fog.cylindrical = rules.fog != FogModel::kTwoRanges && end > reach;
    return fog.cylindrical ? set(-8, reach, reach) : set(-8, end, end);
  }
  if (environment.dimension == Dimension::kNether && rules.sky_model == SkyModel::kFormulas) {
    const float end = std::min(reach, 192.0F) / 2;
    return set(0.05F * reach, end, end);
  }
  return false;
}

void SetAirFog(Fog& fog, const Generation& rules, const VideoSettings& video, const Environment& environment,
               const Surroundings& surroundings) {
  const float reach = fog.render_distance.end;
  const bool timeline = rules.sky_model == SkyModel::kTimeline;
  const auto cloud_reach = static_cast<float>(16 * video.cloud_distance_chunks);
  fog.sky_end = timeline ? std::min(reach, 512.0F) : reach;
  fog.clouds_end = timeline ? std::min(cloud_reach, 2048.0F) : cloud_reach;
  fog.sky = {0, reach};
  fog.cylindrical = true;
  if (rules.fog == FogModel::kOneRangeFromThreeQuarters) {
    const float end = std::max(reach - 16, 32.0F);
    fog.environmental = {0.75F * end, end};
  } else if (rules.fog == FogModel::kOneRange) {
    fog.environmental = fog.render_distance;
  } else if (environment.dimension == Dimension::kNether) {
    fog.environmental = {10, 96};
  } else {
    const float exposure = std::clamp(static_cast<float>(surroundings.sky_light - 8) / 7, 0.0F, 1.0F);
    const float rain = environment.rain * exposure * (surroundings.has_precipitation ? 1 : 0.5F);
    fog.environmental = {0 - (160 * rain), 1024 - (256 * rain)};
  }
}

}  // namespace

Fog NoFog() {
  constexpr float kNever = std::numeric_limits<float>::max();
  constexpr FogRange kNowhere{kNever, kNever};
  return {
      .environmental = kNowhere, .render_distance = kNowhere, .sky_end = kNever, .clouds_end = kNever, .sky = kNowhere};
}

Fog ComputeFog(const Generation& rules, const Camera& camera, const VideoSettings& video,
               const Environment& environment, const Surroundings& surroundings, const Daylight& day) {
  const auto reach = static_cast<float>(16 * video.render_distance_chunks);
  const glm::vec3 air = AirColor(rules, camera, video, environment, day);
  Fog fog{.color = {FogColor(air, camera, environment, surroundings), 1},
          .render_distance = {reach - std::clamp(reach / 10, 4.0F, 64.0F), reach}};
  if (!SetThickFog(fog, rules, environment, surroundings)) SetAirFog(fog, rules, video, environment, surroundings);
  return fog;
}

}  // namespace coreshot
