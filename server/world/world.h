#pragma once

#include <absl/container/flat_hash_map.h>

#include <glm/common.hpp>
#include <memory>
#include <optional>
#include <utility>
#include <vector>

#include "game/biome.h"
#include "game/settings.h"
#include "world/chunk.h"
#include "world/palette.h"

namespace coreshot {

// Blocks from `low` to `high`, both included.
struct BlockBox {
  glm::ivec3 low{0};
  glm::ivec3 high{0};

  [[nodiscard]] BlockBox Including(const BlockBox& other) const {
    return {glm::min(low, other.low), glm::max(high, other.high)};
  }
  [[nodiscard]] bool Contains(glm::ivec3 block) const { return glm::clamp(block, low, high) == block; }
};

// The chunks that have been read. Everything outside them is air under an open sky.
class World {
 public:
  World(Dimension dimension, const ResourceId& default_biome, std::int64_t seed)
      : dimension_(dimension), zoom_(seed), palette_(default_biome) {}

  [[nodiscard]] Dimension dimension() const { return dimension_; }
  [[nodiscard]] bool HasSkyLight() const { return dimension_ == Dimension::kOverworld; }
  [[nodiscard]] Light OutsideLight() const { return HasSkyLight() ? kFullSky : 0; }
  // Those that belong to no chunk: a structure's, and those of the request.
  [[nodiscard]] std::vector<Entity>& entities() { return entities_; }
  [[nodiscard]] const std::vector<Entity>& entities() const { return entities_; }
  [[nodiscard]] Palette& palette() { return palette_; }
  [[nodiscard]] const Palette& palette() const { return palette_; }

  void Add(std::unique_ptr<Chunk> chunk);
  // Adds what is lacking of the chunks and sections that hold `box` and the light around it.
  void Reserve(const BlockBox& box);

  // Null where nothing has been added.
  [[nodiscard]] Chunk* ChunkAt(glm::ivec2 position) const;
  [[nodiscard]] Section* SectionAt(glm::ivec3 section) const;
  // Sorted by position.
  [[nodiscard]] std::vector<Chunk*> Chunks() const;

  [[nodiscard]] StateId StateAt(glm::ivec3 block) const;
  [[nodiscard]] Light LightAt(glm::ivec3 block) const;
  [[nodiscard]] BiomeId BiomeOfCell(glm::ivec3 cell) const;
  [[nodiscard]] const BiomeZoom& zoom() const { return zoom_; }

  // The box around all that is not air.
  [[nodiscard]] std::optional<BlockBox> FilledBox() const;
  [[nodiscard]] std::size_t SizeBytes() const;

 private:
  Dimension dimension_;
  BiomeZoom zoom_;
  Palette palette_;
  std::vector<Entity> entities_;
  std::size_t reserved_sections_ = 0;
  absl::flat_hash_map<std::pair<int, int>, std::unique_ptr<Chunk>> chunks_;
};

}  // namespace coreshot
