#include "entity/weather_mesher.h"

#include "game/random.h"

namespace coreshot {
namespace {

constexpr int kRadius = 10;

// The lowest y from `lowest` up that has nothing solid or wet above it.
int OpenFrom(const World& world, glm::ivec2 column, int lowest) {
  const Chunk* const chunk = world.ChunkAt(column >> 4);
  for (int y = chunk == nullptr ? lowest : 16 * chunk->EndSection(); y > lowest; --y) {
    const BlockFacts& below = world.palette().FactsOf(world.StateAt({column.x, y - 1, column.y}));
    if (below.shape.solid || below.fluid != Fluid::kNone) return y;
  }
  return lowest;
}

// How far the texture has moved across and down.
glm::dvec2 Drift(glm::ivec2 column, bool snow, double ticks) {
  const glm::uvec2 at = column;
  const unsigned along_x = (at.x * at.x * 3121) + (at.x * 45238971);
  const unsigned along_z = (at.y * at.y * 418711) + (at.y * 13761);
  JavaRandom random(static_cast<std::int32_t>(along_x ^ along_z));
  const double time = std::fmod(ticks, 131072);
  if (!snow) return {0, std::fmod(-(time + ((along_x + along_z) & 255)) / 32 * (3 + random.NextFloat()), 32)};
  const glm::dvec2 start{random.NextDouble(), random.NextDouble()};
  const glm::dvec2 wind{random.NextGaussian() * 0.01, (random.NextGaussian() * 0.001) - (1.0 / 512)};
  return glm::fract(start + wind * time);
}

void AddColumn(Canvas& canvas, const World& world, glm::ivec2 offset) {
  const glm::dvec3 eye = canvas.frame.camera.eye;
  const glm::ivec3 middle = glm::floor(eye);
  const glm::ivec2 column = glm::ivec2(middle.x, middle.z) + offset;
  const int top = middle.y + kRadius;
  const int bottom = OpenFrom(world, column, middle.y - kRadius);
  const glm::ivec3 lit(column.x, std::max(bottom, middle.y), column.y);
  const Biome& biome = world.palette().BiomeOf(world.BiomeOfCell(world.zoom().CellOf(lit)));
  if (bottom >= top || !biome.has_precipitation) return;
  const bool snow = biome.temperature - (std::max(0, lit.y - 80) * 0.00125) < 0.15;

  canvas.light = LightCoordsOf(world.LightAt(lit));
  if (snow) canvas.light = (glm::ivec2(canvas.light) * 3 + 240) / 4;
  const glm::vec2 centre = glm::dvec2(column) + 0.5 - glm::dvec2(eye.x, eye.z);
  const float alpha = glm::mix(snow ? 0.8F : 1, 0.5F, std::min(1.0F, glm::dot(centre, centre) / (kRadius * kRadius)));
  const glm::vec2 half = glm::normalize(glm::vec2(-offset.y, offset.x)) / 2.0F;
  const auto at = [&](glm::vec2 side, int y) { return glm::vec3(centre.x + side.x, y - eye.y, centre.y + side.y); };
  const glm::vec2 drift = Drift(column, snow, canvas.Ticks());
  const auto uv = [&](float u, int y) { return drift + glm::vec2(u, 0.25 * y); };
  canvas.AddQuad({RenderType::kWeather, canvas.Texture(snow ? "environment/snow" : "environment/rain"),
                  static_cast<std::uint32_t>(255 * alpha * canvas.frame.environment.rain) << 24 | 0xFFFFFF},
                 {}, {at(-half, top), at(half, top), at(half, bottom), at(-half, bottom)},
                 {uv(0, bottom), uv(1, bottom), uv(1, top), uv(0, top)});
}

}  // namespace

void AddWeather(Canvas& canvas, const World& world) {
  if (canvas.frame.environment.rain <= 0 || world.dimension() != Dimension::kOverworld) return;
  for (int z = -kRadius; z <= kRadius; ++z) {
    for (int x = -kRadius; x <= kRadius; ++x) {
      if (x != 0 || z != 0) AddColumn(canvas, world, {x, z});
    }
  }
}

}  // namespace coreshot
