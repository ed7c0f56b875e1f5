#pragma once

#include <span>
#include <string>

#include "game/given_view.h"

namespace coreshot {

// An SVG of the frustum, the fog and the points, from above and from the side, and of the fog against distance.
std::string PlotCamera(const GivenView& view, std::span<const glm::dvec3> points);

}  // namespace coreshot
