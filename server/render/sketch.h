#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "render/device.h"
#include "render/overrides.h"

namespace coreshot {

// A fragment shader in the manner of Shadertoy: it defines mainImage(out vec4, in vec2).
struct Sketch {
  std::string name;
  std::string_view source;
  glm::ivec2 size{0};
  double seconds = 0;
  // Each is declared, by the number of its values, unless the sketch declares it itself.
  std::vector<Override> uniforms;
};

// One full-screen pass. Throws PackFailure.
Image DrawSketch(Device& device, const Sketch& sketch, Diagnostics& diagnostics);

}  // namespace coreshot
