#include "mesh/quad_order.h"

#include <algorithm>
#include <glm/common.hpp>
#include <glm/geometric.hpp>

namespace coreshot {

template <typename AnyQuad>
QuadOrder::QuadOrder(const std::vector<AnyQuad>& quads) {
  quads_.reserve(quads.size());
  if (!quads.empty()) low_ = high_ = quads.front()[0].position;
  for (const AnyQuad& quad : quads) {
    const glm::vec3 a = quad[0].position;
    const glm::vec3 b = quad[1].position;
    const glm::vec3 c = quad[2].position;
    const glm::vec3 low = glm::min(glm::min(a, b), glm::min(c, quad[3].position));
    const glm::vec3 high = glm::max(glm::max(a, b), glm::max(c, quad[3].position));
    low_ = glm::min(low_, low);
    high_ = glm::max(high_, high);
    Summary& summary = quads_.emplace_back(Summary{.centre = (a + c) * 0.5F});
    const glm::vec3 normal = glm::cross(b - a, c - b);
    for (const Direction side : {Direction::kUp, Direction::kSouth, Direction::kEast}) {
      const int axis = Axis(side);
      if (low[axis] == high[axis] && normal[axis] != 0) summary.facing = normal[axis] > 0 ? side : Opposite(side);
    }
  }
}

template QuadOrder::QuadOrder(const Quads&);
template QuadOrder::QuadOrder(const std::vector<EntityQuad>&);

void QuadOrder::WriteIndices(const Viewer& viewer, std::vector<std::uint32_t>& indices) const {
  const auto from_eye = [&](const Summary& quad) { return viewer.parallel_forward.value_or(quad.centre - viewer.eye); };
  // A quad seen nearly edge on is left to the rasteriser, whose rounding decides which way it faces.
  const auto faces_away = [&](const Summary& quad) {
    if (!quad.facing) return false;
    const glm::vec3 ray = from_eye(quad);
    const float along = ray[Axis(*quad.facing)];
    constexpr float kEdgeOn = 0.02F;
    return IsPositive(*quad.facing) == (along > 0) && along * along > kEdgeOn * kEdgeOn * glm::dot(ray, ray);
  };
  thread_local std::vector<std::pair<float, std::uint32_t>> of_this_thread;
  auto& order = of_this_thread;
  order.clear();
  for (std::uint32_t index = 0; index < quads_.size(); ++index) {
    const Summary& quad = quads_[index];
    if (viewer.skips_back_faces && faces_away(quad)) continue;
    order.emplace_back(viewer.sorts ? -glm::dot(quad.centre - viewer.eye, from_eye(quad)) : 0, index);
  }
  if (viewer.sorts) std::ranges::sort(order);
  indices.resize(6 * order.size());
  std::uint32_t* out = indices.data();
  for (const auto& entry : order) out = WriteQuadIndices(out, entry.second);
}

}  // namespace coreshot
