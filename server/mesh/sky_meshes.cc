#include "mesh/sky_meshes.h"

#include <cmath>
#include <glm/ext/matrix_transform.hpp>
#include <numbers>

#include "game/random.h"

namespace coreshot {
namespace {

constexpr float kPi = std::numbers::pi_v<float>;

std::vector<Vertex> MakeStars() {
  JavaRandom random(10842);
  std::vector<Vertex> vertices;
  for (int attempt = 0; attempt < 1500; ++attempt) {
    glm::vec3 point;
    for (int axis = 0; axis < 3; ++axis) point[axis] = random.NextFloat() * 2 - 1;
    const float half_size = 0.15F + (random.NextFloat() * 0.1F);
    if (const float square = glm::dot(point, point); square <= 0.01F || square >= 1) continue;
    const auto roll = static_cast<float>(random.NextDouble()) * 2 * kPi;
    const glm::vec3 inward = -glm::normalize(point);
    const glm::vec3 left = glm::normalize(glm::cross(glm::vec3(0, 1, 0), inward));
    const glm::mat3 axes(glm::rotate(glm::mat4(glm::mat3(left, glm::cross(inward, left), inward)), -roll, {0, 0, 1}));
    for (const glm::vec3 corner : {glm::vec3(1, -1, 0), {1, 1, 0}, {-1, 1, 0}, {-1, -1, 0}}) {
      vertices.push_back({axes * corner * half_size - inward * 100.0F});
    }
  }
  return vertices;
}

}  // namespace

std::vector<Vertex> SkyDisc(float height) {
  std::vector<Vertex> fan = {{{0, height, 0}}};
  for (int eighth = -4; eighth <= 4; ++eighth) {
    const float angle = static_cast<float>(eighth) * kPi / 4;
    fan.push_back({{std::copysign(512.0F, height) * std::cos(angle), height, 512 * std::sin(angle)}});
  }
  return fan;
}

std::vector<Vertex> SunriseFan() {
  std::vector<Vertex> fan = {{{0, 100, 0}}};
  for (int step = 0; step <= 16; ++step) {
    const float angle = static_cast<float>(step) * kPi / 8;
    fan.push_back({{120 * std::sin(angle), 120 * std::cos(angle), -40 * std::cos(angle)}, {255, 255, 255, 0}});
  }
  return fan;
}

std::vector<Vertex> CelestialQuad(const QuadUvs& uvs) {
  return {{.position = {-1, 0, -1}, .uv = uvs[0]},
          {.position = {1, 0, -1}, .uv = uvs[1]},
          {.position = {1, 0, 1}, .uv = uvs[2]},
          {.position = {-1, 0, 1}, .uv = uvs[3]}};
}

const std::vector<Vertex>& Stars() {
  static const std::vector<Vertex> kStars = MakeStars();
  return kStars;
}

std::vector<Vertex> EndSky() {
  // The floor, turned by so many degrees about x and z.
  constexpr std::array<glm::vec2, 6> kTurns = {{{0, 0}, {90, 0}, {-90, 0}, {180, 0}, {0, 90}, {0, -90}}};
  std::vector<Vertex> vertices;
  for (const glm::vec2 degrees : kTurns) {
    const glm::mat4 about_x = glm::rotate(glm::mat4(1), glm::radians(degrees[0]), {1, 0, 0});
    const glm::mat3 turn(glm::rotate(about_x, glm::radians(degrees[1]), {0, 0, 1}));
    for (const glm::vec2 corner : {glm::vec2(0, 0), {0, 1}, {1, 1}, {1, 0}}) {
      const glm::vec3 on_the_floor((2 * corner.x) - 1, -1, (2 * corner.y) - 1);
      vertices.push_back({glm::round(turn * on_the_floor) * 100.0F, {40, 40, 40, 255}, corner * 16.0F});
    }
  }
  return vertices;
}

}  // namespace coreshot
