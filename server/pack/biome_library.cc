#include "pack/biome_library.h"

#include <algorithm>

#include "game/facts.h"
#include "pack/texture_file.h"

namespace coreshot {
namespace {

// The game reads a colormap as a list of pixels, whatever its width.
std::uint32_t LookUp(const Image& colormap, const Biome& biome, std::uint32_t fallback) {
  const double warmth = std::clamp(static_cast<float>(biome.temperature), 0.0F, 1.0F);
  const double wetness = std::clamp(static_cast<float>(biome.downfall), 0.0F, 1.0F) * warmth;
  const std::size_t index =
      (static_cast<std::size_t>(255 * (1 - wetness)) * 256) + static_cast<int>(255 * (1 - warmth));
  if (index >= colormap.pixels().size()) return fallback;
  const Rgba color = colormap.pixels()[index];
  return color.r << 16 | color.g << 8 | color.b;
}

}  // namespace

BiomeLibrary::BiomeLibrary(const PackStack& stack, Diagnostics& diagnostics) : stack_(stack) {
  const auto read = [&](const char* name) {
    return ReadTexture(stack, ResourceId(name), diagnostics).value_or(TextureFile()).image;
  };
  colormaps_ = {read("colormap/grass"), read("colormap/foliage"), read("colormap/dry_foliage")};
}

std::optional<Biome> BiomeLibrary::Find(const ResourceId& id) const {
  std::optional<Biome> biome;
  if (const PackFile* file = stack_.Find(fmt::format("data/{}/worldgen/biome/{}.json", id.name_space(), id.path()))) {
    Diagnostics reported_as_an_unknown_biome;
    file->Try(reported_as_an_unknown_biome, [&] { biome = ReadBiome(file->ReadJson()); });
  }
  if (!biome) biome = BuiltInBiome(id);
  const Json renamed = biome ? Json() : FindByGroup(Facts("biome_renames"), id.Short());
  return renamed ? Find(ResourceId(renamed.String())) : biome;
}

const ColoredBiome& BiomeLibrary::Get(const ResourceId& id) {
  if (const auto found = biomes_.find(id); found != biomes_.end()) return found->second;
  const std::optional<Biome> own = Find(id);
  const Biome biome = own ? *own : Find(ResourceId("plains")).value_or(Biome());
  std::uint32_t grass = biome.grass_color.value_or(GrassColor(biome.temperature, biome.downfall));
  if (biome.grass_modifier == GrassModifier::kDarkForest) grass = ((grass & 0xFEFEFE) + 0x28340A) >> 1;
  return biomes_[id] = {biome,
                        {grass, biome.foliage_color.value_or(LookUp(colormaps_[Tint::kFoliage], biome, 0x48B518)),
                         biome.dry_foliage_color.value_or(LookUp(colormaps_[Tint::kDryFoliage], biome, 0x5C3C32)),
                         biome.water_color},
                        own.has_value()};
}

std::uint32_t BiomeLibrary::GrassColor(double temperature, double downfall) const {
  return LookUp(colormaps_[Tint::kGrass], {temperature, downfall}, 0xFF00FF);
}

}  // namespace coreshot
