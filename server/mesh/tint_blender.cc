#include "mesh/tint_blender.h"

#include "game/color.h"

namespace coreshot {

glm::vec3 TintBlender::TintOf(const BlockFacts& facts, glm::ivec3 local) {
  if (facts.tint == Tint::kFixed) return UnitColor(facts.fixed_tint);
  return Blend(facts.tint, facts.tint_from_below ? local + Step(Direction::kDown) : local);
}

glm::vec3 TintBlender::Blend(Tint tint, glm::ivec3 local) {
  if (cells_.empty()) ReadCells();
  const Palette& palette = world_.palette();
  if (const ColoredBiome& only = palette.BiomeOf(cells_.front());
      one_biome_ && only.grass_modifier != GrassModifier::kSwamp) {
    return UnitColor(only.tints[tint]);
  }
  glm::ivec3 sum(0);
  for (int z = local.z - radius_; z <= local.z + radius_; ++z) {
    for (int x = local.x - radius_; x <= local.x + radius_; ++x) {
      sum += Channels255(palette.BiomeOf(BiomeAt({x, local.y, z})).TintAt(tint, origin_.x + x, origin_.z + z));
    }
  }
  const int side = (2 * radius_) + 1;
  return glm::vec3(sum / (side * side)) / 255.0F;
}

void TintBlender::ReadCells() {
  const glm::ivec3 reach(radius_, 1, radius_);
  first_cell_ = (origin_ - reach - 2) >> 2;
  cell_counts_ = ((origin_ + 15 + reach - 2) >> 2) + 2 - first_cell_;
  for (int y = 0; y < cell_counts_.y; ++y) {
    for (int z = 0; z < cell_counts_.z; ++z) {
      for (int x = 0; x < cell_counts_.x; ++x) cells_.push_back(world_.BiomeOfCell(first_cell_ + glm::ivec3(x, y, z)));
    }
  }
  one_biome_ = std::ranges::count(cells_, cells_.front()) == std::ssize(cells_);
}

BiomeId TintBlender::BiomeOfCell(glm::ivec3 cell) const {
  const glm::ivec3 at = cell - first_cell_;
  return cells_[(((at.y * cell_counts_.z) + at.z) * cell_counts_.x) + at.x];
}

BiomeId TintBlender::BiomeAt(glm::ivec3 local) {
  const int side = 16 + (2 * radius_);
  by_block_.resize(static_cast<std::size_t>(17) * side * side);
  std::optional<BiomeId>& known = by_block_[((((local.y + 1) * side) + local.z + radius_) * side) + local.x + radius_];
  if (known) return *known;
  const glm::ivec3 block = origin_ + local;
  const glm::ivec3 first = (block - 2) >> 2;
  BiomeId biome = BiomeOfCell(first);
  for (int i = 1; i < 8; ++i) {
    if (BiomeOfCell(first + glm::ivec3(i & 1, (i >> 1) & 1, i >> 2)) == biome) continue;
    biome = BiomeOfCell(world_.zoom().CellOf(block));  // costly, so only at a border
    break;
  }
  return known.emplace(biome);
}

}  // namespace coreshot
