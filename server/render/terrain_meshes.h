#pragma once

#include <absl/container/node_hash_map.h>

#include <functional>
#include <optional>
#include <span>
#include <tuple>

#include "base/stage_clock.h"
#include "gl/objects.h"
#include "mesh/quad_order.h"
#include "mesh/section_mesher.h"

namespace coreshot {

// One layer of one section. Like the game's, it has a buffer of its own, so gl_VertexID starts at 0.
struct LayerMesh {
  GlBuffer vertices;
  QuadOrder order;
};

// The meshes of one scene under one choice of smooth lighting and biome blend. They are kept up to a budget; what
// does not fit is meshed again each time that it is drawn, so memory is bounded whatever the scene.
class TerrainMeshes {
 public:
  explicit TerrainMeshes(std::size_t budget_bytes) : budget_bytes_(budget_bytes) {}

  // Makes room for a new view by dropping the sections outside it, if room is short.
  void Focus(std::span<const glm::ivec3> sections);

  // Calls `draw` in order for each of `sections` that has quads in `layer`, meshing ahead of it on all cores.
  void ForEach(const SectionMesher& mesher, std::span<const glm::ivec3> sections, Layer layer, StageClock& clock,
               const std::function<void(glm::ivec3, const LayerMesh&)>& draw);

  [[nodiscard]] std::size_t SizeBytes() const { return bytes_; }

 private:
  using Key = std::tuple<int, int, int>;
  struct Entry {
    PerLayer<LayerMesh> layers;
    std::size_t bytes = 0;
  };

  struct Job;

  void Keep(Job& job);

  std::size_t budget_bytes_;
  std::size_t bytes_ = 0;
  absl::node_hash_map<Key, Entry> entries_;
};

}  // namespace coreshot
