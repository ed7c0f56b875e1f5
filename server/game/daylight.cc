#include "game/daylight.h"

#include <algorithm>
#include <cmath>
#include <glm/geometric.hpp>
#include <numbers>

#include "assets/assets.h"
#include "game/color.h"

namespace coreshot {
namespace {

constexpr int kDayTicks = 24000;
constexpr float kPi = std::numbers::pi_v<float>;

float Saturate(float value) { return std::clamp(value, 0.0F, 1.0F); }

int FloorMod(std::int64_t value, int period) { return static_cast<int>(((value % period) + period) % period); }

glm::vec3 TowardGrey(glm::vec3 color, float brightness, float amount) {
  return glm::mix(color, glm::vec3(glm::dot(color, glm::vec3(0.3F, 0.59F, 0.11F)) * brightness), amount);
}

// Until 1.21.10 everything follows from the height of the sun.
Daylight FromFormulas(const Generation& rules, const Environment& environment, const Surroundings& surroundings) {
  const bool overworld = environment.dimension == Dimension::kOverworld;
  const std::int64_t ticks = overworld                                     ? environment.day_time_ticks
                             : environment.dimension == Dimension::kNether ? 18000
                                                                           : 6000;
  const double since_noon = static_cast<double>(FloorMod(ticks - 6000, kDayTicks)) / kDayTicks;
  const double turn = (2 * since_noon + (1 - std::cos(std::numbers::pi * since_noon)) / 2) / 3;
  const float rain = environment.rain;
  const float thunder = environment.thunder;

  Daylight day{.sun_angle_radians = static_cast<float>(turn) * 2 * kPi};
  const float height = std::cos(day.sun_angle_radians);
  const float light = Saturate((2 * height) + 0.5F);
  day.sky_color = Quantize(surroundings.sky_color * light);
  day.sky_color = Quantize(TowardGrey(TowardGrey(day.sky_color, 0.6F, 0.75F * rain), 0.2F, 0.75F * thunder));
  day.fog_color = surroundings.fog_color;
  day.cloud_color =
      TowardGrey(glm::vec3(1), 0.6F, 0.95F * rain) * glm::mix(glm::vec3(0.1F, 0.1F, 0.15F), {1, 1, 1}, light);
  day.cloud_color = Quantize(TowardGrey(day.cloud_color, 0.2F, 0.95F * thunder));
  day.star_brightness = 0.5F * std::pow(Saturate(0.75F - (2 * height)), 2.0F) * (1 - rain);
  if (overworld) day.fog_color *= glm::mix(glm::vec3(0.06F, 0.06F, 0.09F), glm::vec3(1), light);
  if (overworld && std::abs(height) <= 0.4F) {
    const float u = 0.5F + (height / 0.8F);
    const float alpha = std::pow(0.01F + (0.99F * std::sin(kPi * u)), 2.0F);
    day.sunrise_color = {Quantize({0.7F + (0.3F * u), 0.2F + (0.7F * u * u), 0.2F}), Quantize(glm::vec3(alpha)).x};
  }
  const float brightness = 0.2F + (0.8F * Saturate((2 * height) + 0.2F) * (1 - 5 * rain / 16) * (1 - 5 * thunder / 16));
  day.sky_light_factor = 0.95F * brightness + 0.05F;
  day.sky_light_color = glm::mix(glm::vec3(brightness, brightness, 1), glm::vec3(1), 0.35F);
  if (environment.dimension == Dimension::kEnd && rules.lightmap_model != LightmapModel::kBrightEnd) {
    day.sky_light_factor = 0;
    day.sky_light_color = {0.9F, 0.5F, 1};
  }
  return day;
}

// The keyframes on either side of a tick, which wrap around midnight.
struct Between {
  Json before;
  Json after;
  float progress = 0;
};

Between FindKeyframes(const Json& track, int tick) {
  const std::vector<Json> frames = track.Items();
  const auto next = std::ranges::find_if(frames, [&](const Json& frame) { return frame["ticks"].Int() > tick; });
  const Json& after = next == frames.end() ? frames.front() : *next;
  const Json& before = next == frames.begin() ? frames.back() : *(next - 1);
  const int start = before["ticks"].Int();
  const int length = FloorMod(after["ticks"].Int() - start, kDayTicks);
  return {before["value"], after["value"],
          static_cast<float>(FloorMod(tick - start, kDayTicks)) / static_cast<float>(length)};
}

float NumberAt(const Json& track, int tick) {
  const Between frames = FindKeyframes(track, tick);
  return static_cast<float>(glm::mix(frames.before.Number(), frames.after.Number(), frames.progress));
}

glm::vec4 ColorAt(const Json& track, int tick) {
  const Between frames = FindKeyframes(track, tick);
  const std::uint32_t before = ReadColor(frames.before);
  const std::uint32_t after = ReadColor(frames.after);
  const auto mix = [&](int shift) {
    return Quantize(glm::mix(UnitColor(before >> shift), UnitColor(after >> shift), frames.progress));
  };
  return {mix(0), mix(8).r};
}

// The sun lingers by day: a cubic Bezier curve from (0, 0) to (1, 1), solved for x by bisection.
double EaseSun(double x) {
  const auto curve = [](double first, double second, double t) {
    return (3 * (1 - t) * t * ((1 - t) * first + t * second)) + (t * t * t);
  };
  double t = 0;
  for (int bit = 1; bit <= 40; ++bit) {
    const double further = t + std::ldexp(1, -bit);
    if (curve(0.362, 0.638, further) <= x) t = further;
  }
  return curve(0.241, 0.759, t);
}

struct Weather {
  float sky_grey;
  float sky_amount;
  float cloud_grey;
  float cloud_amount;
  glm::vec3 fog_scale;
  float light_amount;
};

constexpr std::uint32_t kNightLightColor = 0x7A7AFF;

void ApplyWeather(Daylight& day, const Weather& weather, float weight) {
  const auto blend = [&](glm::vec3& color, glm::vec3 stormy) {
    color = Quantize(glm::mix(color, Quantize(stormy), weight));
  };
  blend(day.sky_color, TowardGrey(day.sky_color, weather.sky_grey, weather.sky_amount));
  blend(day.cloud_color, TowardGrey(day.cloud_color, weather.cloud_grey, weather.cloud_amount));
  blend(day.fog_color, day.fog_color * weather.fog_scale);
  blend(day.sky_light_color, glm::mix(day.sky_light_color, UnitColor(kNightLightColor), weather.light_amount));
  day.sky_light_factor = glm::mix(day.sky_light_factor, 0.24F, weather.light_amount * weight);
}

Daylight FromTimeline(const Generation& rules, const Environment& environment, const Surroundings& surroundings) {
  Daylight day{.sky_color = Quantize(surroundings.sky_color), .fog_color = Quantize(surroundings.fog_color)};
  if (environment.dimension != Dimension::kOverworld) {
    const bool end = environment.dimension == Dimension::kEnd;
    day.sky_light_color = UnitColor(end ? rules.end_sky_light_color : kNightLightColor);
    return day;
  }
  static const Json kTimeline = Json::Parse(assets::DayJson());
  const auto track = [&](std::string_view name) {
    return rules.timeline_changes[name] ? rules.timeline_changes[name] : kTimeline[name];
  };
  const int tick = FloorMod(environment.day_time_ticks, kDayTicks);
  const double turn = EaseSun(static_cast<double>(FloorMod(tick - 6000, kDayTicks)) / kDayTicks);
  day.sun_angle_radians = static_cast<float>(turn) * 2 * kPi;
  day.sky_color = Quantize(day.sky_color * glm::vec3(ColorAt(track("sky_color"), tick)));
  day.fog_color = Quantize(day.fog_color * glm::vec3(ColorAt(track("fog_color"), tick)));
  day.sunrise_color = ColorAt(track("sunrise_sunset_color"), tick);
  day.cloud_color = ColorAt(track("cloud_color"), tick);
  day.star_brightness = NumberAt(track("star_brightness"), tick) * (1 - environment.rain);
  day.sky_light_factor = NumberAt(track("sky_light_factor"), tick);
  day.sky_light_color = ColorAt(track("sky_light_color"), tick);
  ApplyWeather(day, {0.6F, 0.75F, 0.24F, 0.5F, {0.5F, 0.5F, 0.6F}, 0.3125F}, environment.rain - environment.thunder);
  ApplyWeather(day, {0.24F, 0.94F, 0.095F, 0.94F, {0.25F, 0.25F, 0.3F}, 0.52734375F}, environment.thunder);
  return day;
}

}  // namespace

Daylight ComputeDaylight(const Generation& rules, const Environment& environment, const Surroundings& surroundings) {
  Daylight day = rules.sky_model == SkyModel::kTimeline ? FromTimeline(rules, environment, surroundings)
                                                        : FromFormulas(rules, environment, surroundings);
  day.moon_phase = FloorMod(environment.day_time_ticks, 8 * kDayTicks) / kDayTicks;
  return day;
}

}  // namespace coreshot
