#pragma once

#include <span>
#include <vector>

#include "render/painter.h"

namespace coreshot {

// The gl_Position that the solid terrain program gives each position, as the first corner of a quad of stone in
// daylight. The painter's programs must capture positions.
std::vector<glm::dvec4> CaptureTerrain(const Painter& painter, std::span<const glm::dvec3> positions);

}  // namespace coreshot
