#pragma once

#include <glm/vec4.hpp>

#include "game/camera.h"
#include "game/daylight.h"
#include "game/settings.h"

namespace coreshot {

struct FogRange {
  float start = 0;
  float end = 0;
};

struct Fog {
  glm::vec4 color{0};
  FogRange environmental;  // the only range before 1.21.6
  FogRange render_distance;
  float sky_end = 0;
  float clouds_end = 0;
  // Before 1.21.6:
  FogRange sky;
  bool cylindrical = false;
};

// What the game binds for the GUI.
Fog NoFog();

Fog ComputeFog(const Generation& rules, const Camera& camera, const VideoSettings& video,
               const Environment& environment, const Surroundings& surroundings, const Daylight& day);

}  // namespace coreshot
