#pragma once

#include <optional>
#include <vector>

#include "world/world.h"

namespace coreshot {

// The biome colours of one section's blocks, each the mean over a square of columns.
class TintBlender {
 public:
  TintBlender(const World& world, glm::ivec3 section, int radius)
      : world_(world), origin_(section * 16), radius_(radius) {}

  // Fractions, for a block at `local` in the section.
  glm::vec3 TintOf(const BlockFacts& facts, glm::ivec3 local);
  glm::vec3 Blend(Tint tint, glm::ivec3 local);

 private:
  void ReadCells();
  [[nodiscard]] BiomeId BiomeOfCell(glm::ivec3 cell) const;
  BiomeId BiomeAt(glm::ivec3 local);

  const World& world_;
  glm::ivec3 origin_;
  int radius_;

  // All filled in at the first call: most sections have nothing to tint.
  glm::ivec3 first_cell_{0};
  glm::ivec3 cell_counts_{0};
  std::vector<BiomeId> cells_;
  bool one_biome_ = false;
  std::vector<std::optional<BiomeId>> by_block_;
};

}  // namespace coreshot
