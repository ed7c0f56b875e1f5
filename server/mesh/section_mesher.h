#pragma once

#include <vector>

#include "mesh/fluid_mesher.h"
#include "world/scene.h"

namespace coreshot {

// Turns sections into the quads that the game would make of them, relative to each section's corner.
// Valid until the scene reads more chunks. Any number of threads may use one.
class SectionMesher {
 public:
  SectionMesher(const Scene& scene, const VideoSettings& video);

  // Appends to each layer whose pointer is not null.
  void Mesh(glm::ivec3 section, const PerLayer<Quads*>& out) const;
  // The quad of that number in a layer of a section, and the block that it belongs to.
  [[nodiscard]] std::pair<glm::ivec3, Quad> FindQuad(glm::ivec3 section, Layer layer, std::size_t number) const;

 private:
  // Stops at the block after which `is_enough`, and gives its position.
  template <typename IsEnough>
  glm::ivec3 MeshUntil(glm::ivec3 section, const PerLayer<Quads*>& out, IsEnough is_enough) const;

  const World& world_;
  const Generation& rules_;
  VideoSettings video_;
  FluidSprites fluid_sprites_;
  std::vector<std::uint8_t> flags_by_state_;
};

}  // namespace coreshot
