#include "world/surroundings.h"

namespace coreshot {
namespace {

Medium MediumAt(const World& world, glm::dvec3 eye) {
  const glm::ivec3 block = glm::floor(eye);
  const BlockFacts& facts = world.palette().FactsOf(world.StateAt(block));
  if (facts.powder_snow) return Medium::kPowderSnow;
  const bool covered = world.palette().FactsOf(world.StateAt(block + Step(Direction::kUp))).fluid == facts.fluid;
  if (facts.fluid == Fluid::kNone || (!covered && eye.y - block.y >= facts.fluid_ninths / 9.0)) return Medium::kAir;
  return facts.fluid == Fluid::kWater ? Medium::kWater : Medium::kLava;
}

// A binomial blur over 6x6x6 biome cells.
void BlendBiomes(Surroundings& surroundings, const World& world, glm::dvec3 eye) {
  constexpr std::array<double, 7> kKernel = {0, 1, 4, 6, 4, 1, 0};
  const glm::dvec3 centre = (eye - 2.0) / 4.0;
  glm::dvec3 sky(0);
  glm::dvec3 fog(0);
  glm::dvec3 water(0);
  double water_scale = 0;
  for (int i = 0; i < 6 * 6 * 6; ++i) {
    const glm::ivec3 tap(i % 6, i / 6 % 6, i / 36);
    double weight = 1;
    for (int axis = 0; axis < 3; ++axis) {
      weight *= glm::mix(kKernel[tap[axis] + 1], kKernel[tap[axis]], glm::fract(centre[axis])) / 16;
    }
    const BiomeId biome = world.BiomeOfCell(glm::ivec3(glm::floor(centre)) - 2 + tap);
    const Surroundings own = OpenAirOf(world.palette().BiomeOf(biome), world.dimension());
    sky += weight * glm::dvec3(own.sky_color);
    fog += weight * glm::dvec3(own.fog_color);
    water += weight * glm::dvec3(own.water_fog_color);
    water_scale += weight * own.water_fog_scale;
  }
  surroundings.sky_color = sky;
  surroundings.fog_color = fog;
  surroundings.water_fog_color = water;
  surroundings.water_fog_scale = static_cast<float>(water_scale);
}

}  // namespace

Surroundings SurroundingsAt(Scene& scene, glm::dvec3 eye) {
  const World& world = scene.world();
  const glm::ivec3 block = glm::floor(eye);
  Surroundings surroundings =
      OpenAirOf(world.palette().BiomeOf(world.BiomeOfCell(world.zoom().CellOf(block))), world.dimension());
  surroundings.medium = MediumAt(world, eye);
  surroundings.sky_light = SkyLight(world.LightAt(block));
  BlendBiomes(surroundings, world, eye);
  if (const SavedWorld* save = scene.save()) {
    const Chunk* const chunk = world.ChunkAt({block.x >> 4, block.z >> 4});
    const bool overworld = world.dimension() == Dimension::kOverworld;
    surroundings.floor_y = std::min(overworld ? -64 : 0, chunk == nullptr ? 0 : 16 * (chunk->lowest_section + 1));
    surroundings.flat = overworld && save->level().flat;
  }
  return surroundings;
}

}  // namespace coreshot
