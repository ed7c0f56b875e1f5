#include "game/effective_camera.h"

#include <algorithm>
#include <glm/gtc/matrix_access.hpp>
#include <glm/gtc/matrix_transform.hpp>

#include "game/random.h"

namespace coreshot {
namespace {

constexpr double kStep = 64;

// Rounding grows with the size of the terms, however small their sum is.
bool Explains(const glm::dmat4& matrix, glm::dvec3 point, glm::dvec4 clip) {
  const glm::dvec4 error = glm::abs(matrix * glm::dvec4(point, 1) - clip);
  for (int row = 0; row < 4; ++row) {
    const double size = glm::length(glm::row(matrix, row)) * (glm::length(point) + 16);
    if (!std::isfinite(error[row]) || error[row] > 1e-5 * size) return false;
  }
  return true;
}

// Takes the rounding noise out of the entries that are zero. The two that map depth may truly be that small.
glm::dmat4 WithoutNoise(glm::dmat4 matrix, bool keeps_depth) {
  for (int i = 0; i < 16; ++i) {
    double& entry = matrix[i / 4][i % 4];
    const bool kept = keeps_depth && (i == 10 || i == 14);
    if (!kept && std::abs(entry) < 1e-5) entry = 0;
  }
  return matrix;
}

}  // namespace

std::vector<glm::dvec3> ProbePoints() {
  std::vector<glm::dvec3> points = {{0, 0, 0}, {kStep, 0, 0}, {0, kStep, 0}, {0, 0, kStep}};
  JavaRandom random(1);
  for (int i = 0; i < 32; ++i) {
    glm::dvec3& point = points.emplace_back();
    for (int axis = 0; axis < 3; ++axis) point[axis] = random.NextGaussian() * (2 + 2 * i);
  }
  return points;
}

std::optional<glm::dmat4> FitLinear(std::span<const glm::dvec3> points, std::span<const glm::dvec4> clip) {
  const glm::dmat4 matrix((clip[1] - clip[0]) / kStep, (clip[2] - clip[0]) / kStep, (clip[3] - clip[0]) / kStep,
                          clip[0]);
  for (std::size_t i = 0; i < points.size(); ++i) {
    if (!Explains(matrix, points[i], clip[i])) return std::nullopt;
  }
  return matrix;
}

bool ProjectAlike(const glm::dmat4& a, const glm::dmat4& b) {
  return std::ranges::all_of(ProbePoints(),
                             [&](glm::dvec3 point) { return Explains(a, point, b * glm::dvec4(point, 1)); });
}

std::optional<ViewAndProjection> Factorise(glm::dmat4 clip_from_world) {
  const auto axis = [&](int row) { return glm::dvec3(glm::row(clip_from_world, row)); };
  const bool perspective = glm::length(axis(3)) > 1e-6;
  clip_from_world /= perspective ? glm::length(axis(3)) : clip_from_world[3][3];
  const glm::dvec3 backward = perspective ? -axis(3) : glm::normalize(glm::cross(axis(0), axis(1)));
  const glm::dvec3 right = glm::normalize(axis(0) - backward * glm::dot(axis(0), backward));
  const glm::dmat4 world_from_view(glm::dmat3(right, glm::cross(backward, right), backward));

  // The eye is where x, y and, in perspective, w are zero.
  const glm::dmat4 p = clip_from_world * world_from_view;
  const double z = perspective ? -p[3][3] : 0;
  const glm::dvec3 shift((p[3][0] - p[2][0] * z) / p[0][0], (p[3][1] - p[2][1] * z) / p[1][1], z);
  if (!std::isfinite(shift.x + shift.y + shift.z)) return std::nullopt;
  const glm::dmat4 identity(1);
  return ViewAndProjection{WithoutNoise(glm::translate(identity, shift) * glm::transpose(world_from_view), false),
                           WithoutNoise(p * glm::translate(identity, -shift), true)};
}

}  // namespace coreshot
