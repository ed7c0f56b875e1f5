#include "render/pixel_probe.h"

#include <glm/geometric.hpp>
#include <utility>

#include "gl/feedback.h"

namespace coreshot {

void PixelProbe::Examine(const std::string& program, std::span<const std::uint32_t> indices) {
  const std::optional<PixelHit::Terrain> terrain = std::exchange(terrain_, std::nullopt);
  if (phase_ == Phase::kIgnored) return;
  for (std::size_t i = 0; i < pixels_.size(); ++i) {
    const glm::ivec2 pixel(pixels_[i].x, size_.y - 1 - pixels_[i].y);
    if (!Covers(pixel, 0, indices.size() / 3)) continue;
    PixelHit hit = Locate(pixel, indices);
    hit.program = program;
    hit.terrain = terrain;
    if (phase_ == Phase::kOverlay) hit.ndc.reset();
    if (std::optional<PixelHit>& before = hits_[i]; !before || !Hides(*before, hit)) before = std::move(hit);
  }
}

// The depth test has mostly settled this, but some targets of improved transparency start with no depth.
bool PixelProbe::Hides(const PixelHit& before, const PixelHit& hit) const {
  if (!before.ndc || !hit.ndc) return false;
  constexpr double kSameDepth = 1e-6;
  return depth_ == DepthOrder::kReversed ? before.ndc->z > hit.ndc->z * (1 + (100 * kSameDepth))
                                         : before.ndc->z < hit.ndc->z - kSameDepth;
}

// The last of the triangles that pass there.
PixelHit PixelProbe::Locate(glm::ivec2 pixel, std::span<const std::uint32_t> indices) const {
  std::size_t first = 0;
  for (std::size_t end = indices.size() / 3; end - first > 1;) {
    const std::size_t middle = (first + end) / 2;
    (Covers(pixel, middle, end - middle) ? first : end) = middle;
  }
  const std::array<glm::dvec4, 3> clip = CaptureTriangle(first);
  const auto each = [&](int axis) { return glm::dvec3(clip[0][axis], clip[1][axis], clip[2][axis]); };
  const glm::dvec2 ndc = (glm::dvec2(pixel) + 0.5) / glm::dvec2(size_) * 2.0 - 1.0;
  // The mix of the corners whose x / w and y / w are the pixel's.
  glm::dvec3 weights = glm::cross(each(0) - ndc.x * each(3), each(1) - ndc.y * each(3));
  const double sum = weights.x + weights.y + weights.z;
  weights = sum != 0 ? weights / sum : glm::dvec3(1.0 / 3);
  return {.ndc = glm::dvec3(ndc, glm::dot(weights, each(2)) / glm::dot(weights, each(3))),
          .vertices = {indices[3 * first], indices[(3 * first) + 1], indices[(3 * first) + 2]},
          .weights = weights};
}

}  // namespace coreshot
