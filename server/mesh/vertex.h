#pragma once

#include <array>
#include <cstdint>
#include <glm/vec2.hpp>
#include <glm/vec3.hpp>
#include <vector>

#include "game/direction.h"
#include "image/image.h"
#include "world/chunk.h"

namespace coreshot {

// Block light and sky light, each times 16.
using LightCoords = glm::vec<2, std::int16_t>;

// The game's block format. Other formats are drawn from it too, by leaving attributes out.
struct Vertex {
  glm::vec3 position{0};
  Rgba color{255, 255, 255, 255};
  glm::vec2 uv{0};
  LightCoords light{0};
  std::array<std::int8_t, 4> normal{};
};
static_assert(sizeof(Vertex) == 32);

using Quad = std::array<Vertex, 4>;
using Quads = std::vector<Quad>;

inline constexpr LightCoords kNoOverlay{0, 10};

// The game's entity format, from which likewise.
struct EntityVertex : Vertex {
  LightCoords overlay = kNoOverlay;
};
static_assert(sizeof(EntityVertex) == 36);
using EntityQuad = std::array<EntityVertex, 4>;

constexpr LightCoords LightCoordsOf(Light light) { return {16 * BlockLight(light), 16 * SkyLight(light)}; }

constexpr std::array<std::int8_t, 4> NormalOf(Direction direction) {
  const glm::ivec3 step = Step(direction);
  return {static_cast<std::int8_t>(127 * step.x), static_cast<std::int8_t>(127 * step.y),
          static_cast<std::int8_t>(127 * step.z), 0};
}

// From fractions, rounded down as the game rounds them.
inline Rgba VertexColor(glm::vec3 color, float alpha = 1) {
  const glm::ivec3 bytes(color * 255.0F);
  return {static_cast<std::uint8_t>(bytes.r), static_cast<std::uint8_t>(bytes.g), static_cast<std::uint8_t>(bytes.b),
          static_cast<std::uint8_t>(alpha * 255)};
}

}  // namespace coreshot
