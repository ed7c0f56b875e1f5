#pragma once

#include <cstdint>
#include <optional>
#include <vector>

#include "mesh/vertex.h"

namespace coreshot {

// What is kept of a mesh on the CPU, to choose each frame which quads to draw and in which order.
class QuadOrder {
 public:
  QuadOrder() = default;
  template <typename AnyQuad>
  explicit QuadOrder(const std::vector<AnyQuad>& quads);

  [[nodiscard]] std::size_t size() const { return quads_.size(); }
  // The box around the mesh.
  [[nodiscard]] glm::vec3 low() const { return low_; }
  [[nodiscard]] glm::vec3 high() const { return high_; }

  struct Viewer {
    glm::vec3 eye{0};                           // in the mesh's coordinates
    std::optional<glm::vec3> parallel_forward;  // for an orthographic view
    bool skips_back_faces = false;
    bool sorts = false;  // far to near, as the game sorts translucent quads
  };
  // Replaces `indices` by six for each quad to draw.
  void WriteIndices(const Viewer& viewer, std::vector<std::uint32_t>& indices) const;

 private:
  struct Summary {
    glm::vec3 centre;
    std::optional<Direction> facing;  // for a quad that lies square to an axis
  };

  std::vector<Summary> quads_;
  glm::vec3 low_{0};
  glm::vec3 high_{0};
};

// Appends 0, 1, 2, 2, 3, 0 for one quad.
inline std::uint32_t* WriteQuadIndices(std::uint32_t* out, std::uint32_t quad) {
  for (const std::uint32_t corner : {0, 1, 2, 2, 3, 0}) *out++ = (4 * quad) + corner;
  return out;
}

}  // namespace coreshot
