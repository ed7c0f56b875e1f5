#pragma once

#include <cstdint>
#include <vector>

#include "game/frame.h"
#include "mesh/vertex.h"
#include "world/visibility.h"

namespace coreshot {

inline constexpr glm::vec3 kCloudCellSize(12, 4, 12);

struct CloudFace {
  glm::ivec2 cell{0};  // x and z, from the camera's cell
  Direction side = Direction::kDown;
  bool inside = false;     // wound the other way, for a camera within the cloud
  bool top_color = false;  // whichever side it is
};

// The clouds around a camera, nearest first.
struct CloudLayer {
  glm::vec3 offset{0};     // of the corner of cell 0,0 from the camera
  glm::ivec2 first_texel;  // of cell 0,0 in clouds.png, before wrapping
  std::vector<CloudFace> faces;
};

// Cells outside `frustum` are left out, if there is one.
CloudLayer MeshClouds(const Frame& frame, const Image& pattern, const Frustum* frustum);

// Three bytes a face, for the CloudFaces buffer.
std::vector<std::int8_t> PackCloudFaces(const CloudLayer& layer);

// For the versions that draw vertices: four a face, around cell 0,0, their colours multiplied by `color`.
std::vector<Vertex> CloudVertices(const CloudLayer& layer, const Image& pattern, glm::vec3 color);

}  // namespace coreshot
