#include "game/given_view.h"

#include <glm/gtc/type_ptr.hpp>

namespace coreshot {
namespace {

bool IsFinite(glm::dvec3 vector) { return std::isfinite(vector.x + vector.y + vector.z); }

// The range may be empty.
double Ramp(double distance, double start, double end) {
  return distance <= start ? 0 : distance >= end ? 1 : (distance - start) / (end - start);
}

}  // namespace

double CylindricalDistance(glm::dvec3 relative) {
  return std::max(std::hypot(relative.x, relative.z), std::abs(relative.y));
}

double DepthOfNdc(double ndc_z, DepthOrder order) { return order == DepthOrder::kReversed ? ndc_z : (ndc_z + 1) / 2; }
double NdcOfDepth(double depth, DepthOrder order) { return order == DepthOrder::kReversed ? depth : (2 * depth) - 1; }

GivenView::GivenView(const Generation& rules, UniformValues uniforms, glm::dvec3 eye, glm::ivec2 size)
    : rules_(rules),
      uniforms_(std::move(uniforms)),
      eye_(eye),
      size_(size),
      view_from_world_(glm::make_mat4(uniforms_.at("ModelViewMat").data())),
      clip_from_view_(glm::make_mat4(uniforms_.at("ProjMat").data())) {}

std::optional<Landing> GivenView::Land(glm::dvec4 clip) const {
  const glm::dvec3 ndc = glm::dvec3(clip) / clip.w;
  if (clip.w <= 0 || !IsFinite(ndc)) return std::nullopt;
  const double depth = DepthOfNdc(ndc.z, rules_.depth);
  return Landing{ndc, glm::dvec2(1 + ndc.x, 1 - ndc.y) / 2.0 * glm::dvec2(size_), depth,
                 std::abs(ndc.x) <= 1 && std::abs(ndc.y) <= 1 && depth >= 0 && depth <= 1};
}

std::optional<glm::dvec3> GivenView::Unproject(glm::dvec3 ndc) const {
  const glm::dvec4 scaled = glm::inverse(clip_from_view_ * view_from_world_) * glm::dvec4(ndc, 1);
  const glm::dvec3 relative = glm::dvec3(scaled) / scaled.w;
  return IsFinite(relative) ? std::optional(relative) : std::nullopt;
}

bool GivenView::HasCylindricalFog() const {
  return uniforms_.contains("FogShape") ? Number("FogShape") != 0 : rules_.fog_always_cylindrical;
}

double GivenView::FogAmount(glm::dvec3 relative) const {
  const double alpha = uniforms_.at("FogColor")[3];
  const double spherical = glm::length(relative);
  const double cylindrical = CylindricalDistance(relative);
  if (rules_.fog == FogModel::kTwoRanges) {
    return alpha * std::max(Ramp(spherical, Number("FogEnvironmentalStart"), Number("FogEnvironmentalEnd")),
                            Ramp(cylindrical, Number("FogRenderDistanceStart"), Number("FogRenderDistanceEnd")));
  }
  const double ramp = Ramp(HasCylindricalFog() ? cylindrical : spherical, Number("FogStart"), Number("FogEnd"));
  return alpha * glm::smoothstep(0.0, 1.0, ramp);
}

}  // namespace coreshot
