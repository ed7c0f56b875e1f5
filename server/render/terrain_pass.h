#pragma once

#include <cstdint>
#include <optional>
#include <vector>

#include "render/painter.h"
#include "render/shot.h"
#include "render/terrain_meshes.h"

namespace coreshot {

// With the pipeline's state, or with `blend` in place of its blend.
BoundProgram BindTerrain(const Painter& painter, const Pipeline& pipeline, std::optional<Blend> blend);
void PlaceSection(BoundProgram& program, const Frame& frame, glm::ivec3 section);

// The sections that one camera sees.
class TerrainPass {
 public:
  TerrainPass(const Scene& scene, TerrainMeshes& meshes, const Shot& shot);

  // Draws into the bound target with the layer's state, or with `blend` in place of its blend.
  // Returns the number of quads that the layer has in those sections.
  std::uint64_t Draw(const Painter& painter, Layer layer, std::optional<Blend> blend);

  [[nodiscard]] std::span<const glm::ivec3> sections() const { return near_to_far_; }

  // The uniforms of the solid layer, before any section's own.
  static UniformValues UniformsGiven(const Painter& painter);

 private:
  SectionMesher mesher_;
  TerrainMeshes& meshes_;
  std::vector<glm::ivec3> near_to_far_;
};

}  // namespace coreshot
