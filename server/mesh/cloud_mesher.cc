#include "mesh/cloud_mesher.h"

#include <cmath>

namespace coreshot {
namespace {

glm::ivec2 WrapInto(const Image& pattern, glm::ivec2 texel) {
  const glm::ivec2 size(pattern.width(), pattern.height());
  return (texel % size + size) % size;
}

class CloudMesher {
 public:
  CloudMesher(const Frame& frame, const Image& pattern)
      : pattern_(pattern), flat_(frame.video.clouds == Clouds::kFlat) {
    const glm::dvec3 eye = frame.camera.eye;
    const glm::dvec2 period = glm::dvec2(pattern.width(), pattern.height()) * double{kCloudCellSize.x};
    const glm::dvec2 drifted(eye.x + (0.03 * frame.environment.game_time_ticks), eye.z + 3.96);
    const glm::dvec2 cells = glm::mod(drifted, period) / double{kCloudCellSize.x};
    const glm::dvec2 within = glm::fract(cells) * double{kCloudCellSize.x};
    layer_.first_texel = glm::floor(cells);
    layer_.offset = {-within.x, frame.rules->cloud_height - eye.y, -within.y};
  }

  // Ring by ring outwards, so that the depth test hides the clouds behind.
  CloudLayer Run(int radius, const Frustum* frustum) && {
    for (int ring = 0; ring <= 2 * radius; ++ring) {
      for (int x = -std::min(ring, radius); x <= std::min(ring, radius); ++x) {
        const int z = ring - std::abs(x);
        if (x * x + z * z > radius * radius) continue;
        if (z != 0) AddCell({x, -z}, frustum);
        AddCell({x, z}, frustum);
      }
    }
    return std::move(layer_);
  }

 private:
  [[nodiscard]] bool IsCloud(glm::ivec2 cell) const {
    const glm::ivec2 texel = WrapInto(pattern_, layer_.first_texel + cell);
    return pattern_.At(texel.x, texel.y).a >= 10;
  }

  void AddCell(glm::ivec2 cell, const Frustum* frustum) {
    if (!IsCloud(cell)) return;
    const glm::vec3 low = layer_.offset + glm::vec3(cell.x, 0, cell.y) * kCloudCellSize;
    if (frustum != nullptr && !frustum->Touches(low - 1.0F, low + kCloudCellSize + 1.0F)) return;
    if (flat_) {
      layer_.faces.push_back({.cell = cell, .top_color = true});
      return;
    }
    if (layer_.offset.y <= 0) layer_.faces.push_back({cell, Direction::kUp});
    if (layer_.offset.y + kCloudCellSize.y >= 0) layer_.faces.push_back({cell, Direction::kDown});
    for (const Direction side : kHorizontalDirections) {
      const glm::ivec2 step(Step(side).x, Step(side).z);
      const bool faces_camera = step.x * cell.x + step.y * cell.y < 0;
      if (faces_camera && !IsCloud(cell + step)) layer_.faces.push_back({cell, side});
    }
    if (std::abs(cell.x) > 1 || std::abs(cell.y) > 1) return;
    for (const Direction side : kDirections) layer_.faces.push_back({.cell = cell, .side = side, .inside = true});
  }

  const Image& pattern_;
  bool flat_;
  CloudLayer layer_;
};

}  // namespace

CloudLayer MeshClouds(const Frame& frame, const Image& pattern, const Frustum* frustum) {
  constexpr int kFixedRadiusCells = 32;
  const int radius =
      frame.rules->cloud_geometry == CloudGeometry::kFaceBuffer
          ? static_cast<int>(std::ceil(16 * frame.video.cloud_distance_chunks / double{kCloudCellSize.x}))
          : kFixedRadiusCells;
  return CloudMesher(frame, pattern).Run(radius, frustum);
}

std::vector<std::int8_t> PackCloudFaces(const CloudLayer& layer) {
  std::vector<std::int8_t> bytes;
  bytes.reserve(3 * layer.faces.size());
  for (const auto& [cell, side, inside, top_color] : layer.faces) {
    const int flags =
        static_cast<int>(side) | (inside ? 16 : 0) | (top_color ? 32 : 0) | (cell.y & 1) << 6 | (cell.x & 1) << 7;
    for (const int byte : {cell.x >> 1, cell.y >> 1, flags}) bytes.push_back(static_cast<std::int8_t>(byte));
  }
  return bytes;
}

std::vector<Vertex> CloudVertices(const CloudLayer& layer, const Image& pattern, glm::vec3 color) {
  constexpr PerDirection<float> kBrightness = {0.7F, 1, 0.8F, 0.8F, 0.9F, 0.9F};
  std::vector<Vertex> vertices;
  vertices.reserve(4 * layer.faces.size());
  for (const auto& [cell, side, inside, top_color] : layer.faces) {
    const glm::vec2 texel = WrapInto(pattern, layer.first_texel + cell);
    for (int i = 0; i < 4; ++i) {
      const glm::ivec3 corner = kFaceCorners[side][inside ? 3 - i : i] + glm::ivec3(cell.x, 0, cell.y);
      vertices.push_back({.position = glm::vec3(corner) * kCloudCellSize,
                          .color = VertexColor(color * (top_color ? 1 : kBrightness[side]), 0.8F),
                          .uv = (texel + 0.5F) / glm::vec2(pattern.width(), pattern.height()),
                          .normal = NormalOf(side)});
    }
  }
  return vertices;
}

}  // namespace coreshot
