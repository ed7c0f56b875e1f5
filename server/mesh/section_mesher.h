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

 private:
  const World& world_;
  const Generation& rules_;
  VideoSettings video_;
  FluidSprites fluid_sprites_;
  std::vector<std::uint8_t> flags_by_state_;
};

}  // namespace coreshot
