#include "game/biome.h"

#include <array>
#include <bit>
#include <glm/geometric.hpp>
#include <glm/vec2.hpp>
#include <limits>
#include <numbers>
#include <numeric>

#include "assets/assets.h"
#include "base/bytes.h"
#include "base/digest.h"
#include "base/enum_array.h"
#include "game/color.h"
#include "game/random.h"

namespace coreshot {
namespace {

const Json& BiomeTable() {
  static const Json kTable = Json::Parse(assets::BiomesJson());
  return kTable;
}

// Two-dimensional simplex noise, over a permutation shuffled by the game's generator.
class SimplexNoise {
 public:
  explicit SimplexNoise(std::int64_t seed) {
    JavaRandom random(seed);
    for (int unused_offset = 0; unused_offset < 3; ++unused_offset) random.NextDouble();
    std::iota(order_.begin(), order_.end(), 0);
    for (int i = 0; i < 256; ++i) std::swap(order_[i], order_[i + random.NextInt(256 - i)]);
  }

  [[nodiscard]] double At(glm::dvec2 point) const {
    constexpr double kSkew = (std::numbers::sqrt3 - 1) / 2;
    constexpr double kUnskew = (3 - std::numbers::sqrt3) / 6;
    constexpr std::array<glm::dvec2, 12> kGradients = {
        {{1, 1}, {-1, 1}, {1, -1}, {-1, -1}, {1, 0}, {-1, 0}, {1, 0}, {-1, 0}, {0, 1}, {0, -1}, {0, 1}, {0, -1}}};
    const auto from = [&](glm::ivec2 corner) { return point - (glm::dvec2(corner) - (corner.x + corner.y) * kUnskew); };
    const glm::ivec2 first(glm::floor(point + (point.x + point.y) * kSkew));
    const glm::ivec2 middle = first + (from(first).x > from(first).y ? glm::ivec2(1, 0) : glm::ivec2(0, 1));
    double sum = 0;
    for (const glm::ivec2 corner : {first, middle, first + 1}) {
      const glm::dvec2 offset = from(corner);
      const double reach = std::max(0.0, 0.5 - glm::dot(offset, offset));
      const int hash = order_[(corner.x + order_[corner.y & 255]) & 255];
      sum += reach * reach * reach * reach * glm::dot(kGradients[hash % 12], offset);
    }
    return 70 * sum;
  }

 private:
  std::array<int, 256> order_{};
};

std::uint64_t HashSeed(std::int64_t world_seed) {
  const auto bytes = std::bit_cast<std::array<char, 8>>(world_seed);
  return LoadLittle<std::uint64_t>(Sha256().Add({bytes.data(), bytes.size()}).Raw().data());
}

}  // namespace

Biome ReadBiome(const Json& json) {
  const auto color = [&](const std::string& name) -> std::optional<std::uint32_t> {
    const Json attribute = json["attributes"]["minecraft:visual/" + name];
    const Json value = attribute ? attribute : json["effects"][name];
    return value ? std::optional(ReadColor(value) & 0xFFFFFF) : std::nullopt;
  };
  const std::string modifier = json["effects"]["grass_color_modifier"].StringOr("none");
  const Json water_fog_end = json["attributes"]["minecraft:visual/water_fog_end_distance"];
  return {.temperature = json["temperature"].Number(),
          .downfall = json["downfall"].Number(),
          .has_precipitation = json["has_precipitation"].BoolOr(true),
          .grass_color = color("grass_color"),
          .foliage_color = color("foliage_color"),
          .dry_foliage_color = color("dry_foliage_color"),
          .grass_modifier = modifier == "swamp"         ? GrassModifier::kSwamp
                            : modifier == "dark_forest" ? GrassModifier::kDarkForest
                                                        : GrassModifier::kNone,
          .water_color = color("water_color").value_or(0x3F76E4),
          .sky_color = color("sky_color"),
          .fog_color = color("fog_color"),
          .water_fog_color = color("water_fog_color").value_or(0x050533),
          .water_fog_scale = static_cast<float>(water_fog_end.IsObject() ? water_fog_end["argument"].Number()
                                                                         : water_fog_end.NumberOr(96) / 96)};
}

std::optional<Biome> BuiltInBiome(const ResourceId& id) {
  const Json json = BiomeTable()[id.text()];
  return json ? std::optional(ReadBiome(json)) : std::nullopt;
}

std::vector<std::string> BuiltInBiomeNames() {
  std::vector<std::string> names;
  for (const auto& [name, json] : BiomeTable().Members()) names.push_back(ResourceId(name).Short());
  return names;
}

Surroundings OpenAirOf(const Biome& biome, Dimension dimension) {
  constexpr EnumArray<Dimension, std::uint32_t, 3> kSkyColors = {0x78A7FF, 0, 0};
  constexpr EnumArray<Dimension, std::uint32_t, 3> kFogColors = {0xC0D8FF, 0x330808, 0x181318};
  // Until 1.21.10 the End's biomes had a bright fog, which the game dimmed to the dimension's present one.
  const auto own_fog = dimension == Dimension::kEnd ? std::nullopt : biome.fog_color;
  return {.sky_color = UnitColor(biome.sky_color.value_or(kSkyColors[dimension])),
          .fog_color = UnitColor(own_fog.value_or(kFogColors[dimension])),
          .water_fog_color = UnitColor(biome.water_fog_color),
          .water_fog_scale = biome.water_fog_scale,
          .has_precipitation = biome.has_precipitation,
          .sky_light = dimension == Dimension::kOverworld ? 15 : 0,
          .floor_y = std::numeric_limits<int>::min(),
          .flat = true};
}

std::uint32_t SwampGrassColor(int x, int z) {
  static const SimplexNoise kNoise(2345);
  return kNoise.At(glm::dvec2(x, z) * 0.0225) < -0.1 ? 0x4C763C : 0x6A7039;
}

BiomeZoom::BiomeZoom(std::int64_t world_seed) : seed_(HashSeed(world_seed)) {}

glm::dvec3 BiomeZoom::Jitter(glm::ivec3 cell) const {
  std::uint64_t state = seed_;
  const auto stir = [&](std::uint64_t salt) {
    state = state * (state * 6364136223846793005U + 1442695040888963407U) + salt;
  };
  for (int i = 0; i < 6; ++i) stir(std::int64_t{cell[i % 3]});
  glm::dvec3 jitter;
  for (int axis = 0; axis < 3; ++axis) {
    jitter[axis] = (static_cast<double>((state >> 24) & 1023) / 1024 - 0.5) * 0.9;
    stir(seed_);
  }
  return jitter;
}

glm::ivec3 BiomeZoom::CellOf(glm::ivec3 block) const {
  const glm::dvec3 point = glm::dvec3(block - 2) / 4.0;
  glm::ivec3 nearest(0);
  double least = std::numeric_limits<double>::max();
  for (int i = 0; i < 8; ++i) {
    const glm::ivec3 cell = ((block - 2) >> 2) + glm::ivec3(i >> 2, (i >> 1) & 1, i & 1);
    const glm::dvec3 offset = point - glm::dvec3(cell) + Jitter(cell);
    if (const double distance = glm::dot(offset, offset); distance < least) {
      least = distance;
      nearest = cell;
    }
  }
  return nearest;
}

}  // namespace coreshot
