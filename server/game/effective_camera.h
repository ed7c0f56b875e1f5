#pragma once

#include <glm/mat4x4.hpp>
#include <optional>
#include <span>
#include <vector>

// Finds the camera that a vertex shader really uses, from where it puts some points.
namespace coreshot {

// Camera-relative, on all sides, near and far.
std::vector<glm::dvec3> ProbePoints();

// The matrix that takes each of `points`, which begin with ProbePoints(), to its `clip`. Absent if there is none.
std::optional<glm::dmat4> FitLinear(std::span<const glm::dvec3> points, std::span<const glm::dvec4> clip);

// Whether they differ by no more than 32-bit floats explain.
bool ProjectAlike(const glm::dmat4& a, const glm::dmat4& b);

struct ViewAndProjection {
  glm::dmat4 view_from_world;  // a rotation, and a translation where the eye has been moved
  glm::dmat4 clip_from_view;
};

// Absent for a matrix that flattens space.
std::optional<ViewAndProjection> Factorise(glm::dmat4 clip_from_world);

}  // namespace coreshot
