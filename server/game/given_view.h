#pragma once

#include <glm/mat4x4.hpp>

#include "game/camera.h"
#include "game/uniforms.h"

namespace coreshot {

// Where a position in clip space lands.
struct Landing {
  glm::dvec3 ndc{0};
  glm::dvec2 pixel{0};   // from the top left corner of the picture; the middle of the first pixel is 0.5, 0.5
  double depth = 0;      // as the depth buffer has it
  bool in_view = false;  // inside the frustum
};

// What the game's own terrain shader does with the uniforms that it is given.
class GivenView {
 public:
  GivenView(const Generation& rules, UniformValues uniforms, glm::dvec3 eye, glm::ivec2 size);

  [[nodiscard]] const Generation& rules() const { return rules_; }
  [[nodiscard]] const UniformValues& uniforms() const { return uniforms_; }
  [[nodiscard]] glm::dvec3 eye() const { return eye_; }
  [[nodiscard]] const glm::dmat4& view_from_world() const { return view_from_world_; }
  [[nodiscard]] const glm::dmat4& clip_from_view() const { return clip_from_view_; }

  // Absent behind the eye, and for what is not finite.
  [[nodiscard]] std::optional<Landing> Land(glm::dvec4 clip) const;
  // To camera-relative space; absent where the matrices have no inverse.
  [[nodiscard]] std::optional<glm::dvec3> Unproject(glm::dvec3 ndc) const;

  // Of the single range of the versions before 1.21.6.
  [[nodiscard]] bool HasCylindricalFog() const;
  // The share of the fog's colour at a camera-relative position.
  [[nodiscard]] double FogAmount(glm::dvec3 relative) const;

 private:
  [[nodiscard]] double Number(const char* name) const { return uniforms_.at(name).front(); }

  const Generation& rules_;
  UniformValues uniforms_;
  glm::dvec3 eye_;
  glm::ivec2 size_;
  glm::dmat4 view_from_world_;
  glm::dmat4 clip_from_view_;
};

double CylindricalDistance(glm::dvec3 relative);
// From the z of normalised device coordinates, and back.
double DepthOfNdc(double ndc_z, DepthOrder order);
double NdcOfDepth(double depth, DepthOrder order);

}  // namespace coreshot
