#include "mesh/smooth_light.h"

namespace coreshot {
namespace {

// From the cell that a face is lit from, for each vertex: the steps to the two cells beside its corner.
using CornerSteps = std::array<std::array<int, 2>, 4>;

constexpr PerDirection<CornerSteps> kCornerSteps = [] {
  PerDirection<CornerSteps> steps{};
  for (const Direction side : kDirections) {
    for (int vertex = 0; vertex < 4; ++vertex) {
      const glm::ivec3 corner = kFaceCorners[side][vertex];
      const std::array<int, 3> toward = {Neighborhood::Offset(corner.x == 0 ? Direction::kWest : Direction::kEast),
                                         Neighborhood::Offset(corner.y == 0 ? Direction::kDown : Direction::kUp),
                                         Neighborhood::Offset(corner.z == 0 ? Direction::kNorth : Direction::kSouth)};
      steps[side][vertex] = {toward[AxesAcross(side)[0]], toward[AxesAcross(side)[1]]};
    }
  }
  return steps;
}();

// A quirk of the game: a diagonal that is walled off is replaced by this one side, whichever corner it is at.
constexpr PerDirection<Direction> kStandInSide = {Direction::kWest, Direction::kEast, Direction::kUp,
                                                  Direction::kWest, Direction::kUp,   Direction::kDown};

// Cells that are dark only because they are solid take the centre's light.
glm::ivec2 FillDark(glm::ivec2 light, glm::ivec2 centre, CornerLight rule) {
  if (rule == CornerLight::kFillWhenBothDark) return (light.x | light.y) == 0 ? centre : light;
  if (centre.x <= 2 * 16 && centre.y <= 2 * 16) return light;
  return {light.x == 0 ? centre.x : light.x, light.y == 0 ? centre.y : light.y};
}

}  // namespace

CornerShades ShadeSide(const Neighborhood& around, Neighborhood::Cell cell, Direction side, bool flush,
                       CornerLight rule) {
  const int ahead = Neighborhood::Offset(side);
  const Neighborhood::Cell base = flush ? cell + ahead : cell;
  const glm::ivec2 centre = around.LightAt(flush || !around.Has(cell + ahead, kOpaqueCube) ? cell + ahead : cell);
  const auto openness = [&](Neighborhood::Cell at) { return around.Has(at, kDarkensCorners) ? 0.2F : 1.0F; };
  const auto light = [&](Neighborhood::Cell at) { return FillDark(around.LightAt(at), centre, rule); };

  CornerShades shades;
  for (int vertex = 0; vertex < 4; ++vertex) {
    const auto [first, second] = kCornerSteps[side][vertex];
    const bool walled =
        (around.FlagsAt(base + first + ahead) & around.FlagsAt(base + second + ahead) & kClosesCorners) != 0;
    const Neighborhood::Cell diagonal = base + (walled ? Neighborhood::Offset(kStandInSide[side]) : first + second);
    shades.openness[vertex] =
        (openness(base + first) + openness(base + second) + openness(diagonal) + openness(base)) * 0.25F;
    shades.light[vertex] = (light(base + first) + light(base + second) + light(diagonal) + centre) >> 2;
  }
  return shades;
}

CornerShades ShadeWithin(const CornerShades& side, const BakedQuad& quad) {
  const auto [u, v] = AxesAcross(quad.direction);
  const bool fills = std::max(quad.low[u], quad.low[v]) < BakedQuad::kTolerance &&
                     std::min(quad.high[u], quad.high[v]) > 1 - BakedQuad::kTolerance;
  if (fills) return side;
  const std::array<glm::ivec3, 4>& corners = kFaceCorners[quad.direction];
  CornerShades shades;
  for (int vertex = 0; vertex < 4; ++vertex) {
    // By the vertex's number, not by where it really is.
    const float at_u = corners[vertex][u] == 0 ? quad.low[u] : quad.high[u];
    const float at_v = corners[vertex][v] == 0 ? quad.low[v] : quad.high[v];
    float openness = 0;
    glm::vec2 light(0);
    for (int i = 0; i < 4; ++i) {
      const float weight = (corners[i][u] == 0 ? 1 - at_u : at_u) * (corners[i][v] == 0 ? 1 - at_v : at_v);
      openness += weight * side.openness[i];
      light += weight * glm::vec2(side.light[i]);
    }
    shades.openness[vertex] = std::clamp(openness, 0.0F, 1.0F);
    shades.light[vertex] = glm::ivec2(light) & 255;
  }
  return shades;
}

}  // namespace coreshot
