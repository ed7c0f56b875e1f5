#pragma once

#include <glm/vec3.hpp>
#include <glm/vec4.hpp>

#include "game/settings.h"
#include "game/version.h"

namespace coreshot {

// What the time of day and the weather do to the sky and its light.
struct Daylight {
  float sun_angle_radians = 0;  // 0 at noon
  int moon_phase = 0;           // 0 is full
  glm::vec3 sky_color{0};
  glm::vec3 fog_color{0};  // of the biomes, before the sunrise and the sky are mixed in
  glm::vec4 sunrise_color{0};
  glm::vec3 cloud_color{1};
  float star_brightness = 0;
  float sky_light_factor = 0;
  glm::vec3 sky_light_color{1};
};

Daylight ComputeDaylight(const Generation& rules, const Environment& environment, const Surroundings& surroundings);

}  // namespace coreshot
