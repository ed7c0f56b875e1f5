#pragma once

#include <glm/mat4x4.hpp>
#include <glm/vec3.hpp>

#include "base/json.h"
#include "game/direction.h"

namespace coreshot {

// Where a model stands. Each step acts in the space that the steps before it made. Angles are in degrees.
struct Pose {
  glm::dmat4 matrix{1};

  [[nodiscard]] Pose Moved(glm::dvec3 offset) const;
  [[nodiscard]] Pose Scaled(glm::dvec3 factors) const;
  [[nodiscard]] Pose Scaled(double factor) const { return Scaled(glm::dvec3(factor)); }
  [[nodiscard]] Pose TurnedX(double degrees) const { return Turned({1, 0, 0}, degrees); }
  [[nodiscard]] Pose TurnedY(double degrees) const { return Turned({0, 1, 0}, degrees); }
  [[nodiscard]] Pose TurnedZ(double degrees) const { return Turned({0, 0, 1}, degrees); }
  [[nodiscard]] Pose Turned(glm::dvec3 axis, double degrees) const;
  [[nodiscard]] Pose Then(const Pose& inner) const { return {matrix * inner.matrix}; }
};

// The yaw of something that faces a horizontal direction.
constexpr double YawOf(Direction facing) { return PerDirection<double>{0, 0, 180, 0, 90, 270}[facing]; }

glm::dvec3 ReadVector(const Json& json);

// A display entity's or an item model's "transformation": four parts, or 16 numbers row by row. Absent is none.
Pose ReadTransformation(const Json& json);

}  // namespace coreshot
