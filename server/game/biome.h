#pragma once

#include <cstdint>
#include <glm/vec3.hpp>
#include <optional>
#include <string>
#include <vector>

#include "base/json.h"
#include "game/resource_id.h"
#include "game/settings.h"

namespace coreshot {

enum class GrassModifier : std::uint8_t { kNone, kDarkForest, kSwamp };

// What a biome adds to the picture. Colours are 0xRRGGBB; an absent one comes from a colormap or the dimension.
struct Biome {
  double temperature = 0;
  double downfall = 0;
  bool has_precipitation = false;
  std::optional<std::uint32_t> grass_color;
  std::optional<std::uint32_t> foliage_color;
  std::optional<std::uint32_t> dry_foliage_color;
  GrassModifier grass_modifier = GrassModifier::kNone;
  std::uint32_t water_color = 0;
  std::optional<std::uint32_t> sky_color;
  std::optional<std::uint32_t> fog_color;
  std::uint32_t water_fog_color = 0;
  float water_fog_scale = 1;
};

// From a worldgen/biome file, of before or after 1.21.11.
Biome ReadBiome(const Json& json);

std::optional<Biome> BuiltInBiome(const ResourceId& id);
std::vector<std::string> BuiltInBiomeNames();

// Under an open sky, with that biome all around and no void below.
Surroundings OpenAirOf(const Biome& biome, Dimension dimension);

// 0xRRGGBB for the grass of a swamp at a block.
std::uint32_t SwampGrassColor(int x, int z);

// Biomes are stored per 4x4x4 cell, and the game roughens the borders between cells by the world's seed.
class BiomeZoom {
 public:
  explicit BiomeZoom(std::int64_t world_seed);

  // The cell whose biome a block shows: one of the eight from (block - 2) / 4 on.
  [[nodiscard]] glm::ivec3 CellOf(glm::ivec3 block) const;

 private:
  [[nodiscard]] glm::dvec3 Jitter(glm::ivec3 cell) const;

  std::uint64_t seed_;
};

}  // namespace coreshot
