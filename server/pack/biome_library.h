#pragma once

#include <map>
#include <optional>

#include "game/biome.h"
#include "game/block_facts.h"
#include "image/image.h"
#include "pack/pack_stack.h"

namespace coreshot {

// A biome with its tints looked up in the stack's colormaps.
struct ColoredBiome : Biome {
  EnumArray<Tint, std::uint32_t, 4> tints{};  // 0xRRGGBB, for all but Tint::kFixed
  bool known = true;                          // else it has the colours of plains

  [[nodiscard]] std::uint32_t TintAt(Tint tint, int x, int z) const {
    return tint == Tint::kGrass && grass_modifier == GrassModifier::kSwamp ? SwampGrassColor(x, z) : tints[tint];
  }
};

// A jar's or a mod's own definition of a biome comes before our table. Not thread-safe.
class BiomeLibrary {
 public:
  BiomeLibrary(const PackStack& stack, Diagnostics& diagnostics);

  // Lives as long as the library.
  const ColoredBiome& Get(const ResourceId& id);

  // 0xRRGGBB, from the colormap.
  [[nodiscard]] std::uint32_t GrassColor(double temperature, double downfall) const;

 private:
  [[nodiscard]] std::optional<Biome> Find(const ResourceId& id) const;

  const PackStack& stack_;
  EnumArray<Tint, Image, 3> colormaps_;
  std::map<ResourceId, ColoredBiome> biomes_;
};

}  // namespace coreshot
