#include "mesh/fluid_mesher.h"

#include <cmath>
#include <numbers>

namespace coreshot {
namespace {

using Cell = Neighborhood::Cell;
using enum Direction;

constexpr float kInset = 0.001F;
constexpr int kAbove = Neighborhood::Offset(kUp);

// Whether a block's face on `side` covers all of a fluid that stands `height` high against it.
bool Covers(const BlockShape& shape, Direction side, float height) {
  if ((shape.touched_faces & Bit(side)) == 0 || (side == kDown && height < 1)) return false;
  if ((shape.full_faces & Bit(side)) != 0) return true;
  if (Axis(side) == 1) return false;
  const bool height_runs_along_u = AxesAcross(side)[0] == 1;
  for (int bit = 0; bit < 256; ++bit) {
    const int sixteenths_up = height_runs_along_u ? bit % 16 : bit / 16;
    if (static_cast<float>(sixteenths_up) < 16 * height && !shape.faces[side][bit]) return false;
  }
  return true;
}

class FluidMesher {
 public:
  FluidMesher(MeshContext& context, const FluidSprites& sprites, glm::ivec3 local, Quads& out)
      : context_(context),
        around_(context.around),
        sprites_(sprites),
        out_(out),
        local_(local),
        cell_(Neighborhood::CellAt(local)),
        facts_(around_.FactsAt(cell_)),
        water_(facts_.fluid == Fluid::kWater) {}

  void Run() {
    const auto is_open = [&](Direction side) { return IsOpen(side); };
    if (std::ranges::none_of(kDirections, is_open)) return;
    for (int corner = 0; corner < 4; ++corner) heights_[corner] = CornerHeight(corner);
    if (water_) tint_ = context_.tints.Blend(Tint::kWater, local_);

    if (IsOpen(kUp) && !IsCovered(kUp, std::ranges::min(heights_))) AddTop();
    if (IsOpen(kDown) && !IsCovered(kDown, 1)) AddBottom();
    // Each side starts at the corner on its right, as seen from outside.
    constexpr PerDirection<int> kFirstCorner = {0, 0, 0, 2, 1, 3};
    for (const Direction side : kHorizontalDirections) {
      const int first = kFirstCorner[side];
      const int second = (first + 3) % 4;
      if (IsOpen(side) && !IsCovered(side, std::max(heights_[first], heights_[second]))) AddSide(side, first, second);
    }
  }

 private:
  // North-west, south-west, south-east, north-east.
  static glm::ivec3 CornerAt(int corner) { return kFaceCorners[kUp][corner] * glm::ivec3(1, 0, 1); }

  [[nodiscard]] bool IsSame(Cell cell) const { return around_.FactsAt(cell).fluid == facts_.fluid; }
  [[nodiscard]] float OwnHeight(Cell cell) const { return static_cast<float>(around_.FactsAt(cell).fluid_ninths) / 9; }

  [[nodiscard]] bool IsOpen(Direction side) const {
    const Cell beside = cell_ + Neighborhood::Offset(side);
    if (side == kUp) return !IsSame(beside);
    return !around_.Has(beside, kOpaqueCube) && !IsSame(beside) && (facts_.shape.full_faces & Bit(side)) == 0;
  }

  [[nodiscard]] bool IsCovered(Direction side, float height) const {
    return Covers(around_.FactsAt(cell_ + Neighborhood::Offset(side)).shape, Opposite(side), height);
  }

  // Negative for a solid block, which has no say in the corner's height.
  [[nodiscard]] float HeightOf(Cell cell) const {
    if (IsSame(cell)) return IsSame(cell + kAbove) ? 1 : OwnHeight(cell);
    return around_.FactsAt(cell).shape.solid ? -1 : 0;
  }

  [[nodiscard]] float CornerHeight(int corner) const {
    const glm::ivec3 toward = 2 * CornerAt(corner) - 1;
    const int along_x = Neighborhood::Offset(glm::ivec3(toward.x, 0, 0));
    const int along_z = Neighborhood::Offset(glm::ivec3(0, 0, toward.z));
    const float beside_x = HeightOf(cell_ + along_x);
    const float beside_z = HeightOf(cell_ + along_z);
    const float diagonal = beside_x > 0 || beside_z > 0 ? HeightOf(cell_ + along_x + along_z) : -1;
    float sum = 0;
    float total_weight = 0;
    for (const float height : {diagonal, HeightOf(cell_), beside_x, beside_z}) {
      if (height >= 1) return 1;
      const float weight = height >= 0.8F ? 10 : height >= 0 ? 1 : 0;
      sum += height * weight;
      total_weight += weight;
    }
    return sum / total_weight;
  }

  [[nodiscard]] glm::vec2 Flow() const {
    glm::vec2 flow(0);
    for (const Direction side : kHorizontalDirections) {
      const Cell beside = cell_ + Neighborhood::Offset(side);
      const BlockFacts& theirs = around_.FactsAt(beside);
      float drop = 0;
      if (IsSame(beside)) {
        drop = OwnHeight(cell_) - OwnHeight(beside);
      } else if (theirs.fluid == Fluid::kNone && !theirs.shape.solid && IsSame(beside - kAbove)) {
        drop = OwnHeight(cell_) - (OwnHeight(beside - kAbove) - 8.0F / 9);
      }
      flow += glm::vec2(Step(side).x, Step(side).z) * drop;
    }
    return flow;
  }

  [[nodiscard]] bool TopShowsFromBelow() const {
    for (int i = 0; i < 9; ++i) {
      const Cell cell = cell_ + Neighborhood::Offset(glm::ivec3((i % 3) - 1, 1, (i / 3) - 1));
      if (!IsSame(cell) && !around_.Has(cell, kOpaqueCube)) return true;
    }
    return false;
  }

  [[nodiscard]] const Sprite& Still() const { return water_ ? sprites_.still_water : sprites_.still_lava; }
  [[nodiscard]] const Sprite& Flowing() const { return water_ ? sprites_.flowing_water : sprites_.flowing_lava; }

  // Lit by `lower_cell` and the cell above it.
  Quad Add(const std::array<glm::vec3, 4>& positions, const QuadUvs& uvs, float shade, Cell lower_cell) {
    const LightCoords light = glm::max(around_.LightAt(lower_cell), around_.LightAt(lower_cell + kAbove));
    Quad& quad = out_.emplace_back();
    for (int i = 0; i < 4; ++i) {
      quad[i] = {glm::vec3(local_) + positions[i], VertexColor(shade * tint_), uvs[i], light, NormalOf(kUp)};
    }
    return quad;
  }

  void AddTop() {
    std::array<glm::vec3, 4> positions{};
    for (int corner = 0; corner < 4; ++corner) {
      heights_[corner] -= kInset;
      positions[corner] = {CornerAt(corner).x, heights_[corner], CornerAt(corner).z};
    }
    QuadUvs uvs = sprites_.atlas.FaceUvs(Still(), {{{0, 0}, {0, 1}, {1, 1}, {1, 0}}});
    if (const glm::vec2 flow = Flow(); flow != glm::vec2(0)) {
      const float angle = std::atan2(flow.y, flow.x) - (std::numbers::pi_v<float> / 2);
      const float s = std::sin(angle) / 4;
      const float c = std::cos(angle) / 4;
      uvs = {{{-c - s, -c + s}, {-c + s, c + s}, {c + s, c - s}, {c - s, -c - s}}};
      for (glm::vec2& uv : uvs) uv += 0.5F;
      uvs = sprites_.atlas.FaceUvs(Flowing(), uvs);
    }
    const Quad top = Add(positions, uvs, context_.FaceShade(kUp), cell_);
    if (TopShowsFromBelow()) out_.push_back({top[0], top[3], top[2], top[1]});
  }

  void AddBottom() {
    bottom_ = kInset;
    std::array<glm::vec3, 4> positions{};
    QuadUvs uvs{};
    for (int i = 0; i < 4; ++i) {
      const glm::vec3 corner = kFaceCorners[kDown][i];
      positions[i] = {corner.x, bottom_, corner.z};
      uvs[i] = Still().AtlasUv({corner.x, corner.z});
    }
    Add(positions, uvs, context_.FaceShade(kDown), cell_ - kAbove);
  }

  void AddSide(Direction side, int first, int second) {
    const bool overlay = water_ && around_.FactsAt(cell_ + Neighborhood::Offset(side)).shows_water_overlay;
    const Sprite& sprite = overlay ? sprites_.water_overlay : Flowing();
    const auto at = [&](int corner, float y) {
      return glm::vec3(CornerAt(corner)) - glm::vec3(Step(side)) * kInset + glm::vec3(0, y, 0);
    };
    const Quad face =
        Add({at(first, heights_[first]), at(second, heights_[second]), at(second, bottom_), at(first, bottom_)},
            {sprite.AtlasUv({0, (1 - heights_[first]) / 2}), sprite.AtlasUv({0.5F, (1 - heights_[second]) / 2}),
             sprite.AtlasUv({0.5F, 0.5F}), sprite.AtlasUv({0, 0.5F})},
            context_.FaceShade(kUp) * context_.FaceShade(side), cell_);
    if (!overlay) out_.push_back({face[3], face[2], face[1], face[0]});
  }

  MeshContext& context_;
  const Neighborhood& around_;
  const FluidSprites& sprites_;
  Quads& out_;
  glm::ivec3 local_;
  Cell cell_;
  const BlockFacts& facts_;
  bool water_;
  glm::vec3 tint_{1};
  std::array<float, 4> heights_{};
  float bottom_ = 0;
};

}  // namespace

FluidSprites::FluidSprites(const Atlas& block_atlas)
    : atlas(block_atlas),
      still_water(atlas.FindOrMissing(ResourceId("block/water_still"))),
      flowing_water(atlas.FindOrMissing(ResourceId("block/water_flow"))),
      water_overlay(atlas.FindOrMissing(ResourceId("block/water_overlay"))),
      still_lava(atlas.FindOrMissing(ResourceId("block/lava_still"))),
      flowing_lava(atlas.FindOrMissing(ResourceId("block/lava_flow"))) {}

void MeshFluid(MeshContext& context, const FluidSprites& sprites, glm::ivec3 local) {
  const bool water = context.around.FactsAt(Neighborhood::CellAt(local)).fluid == Fluid::kWater;
  if (Quads* out = context.out[water ? Layer::kTranslucent : Layer::kSolid])
    FluidMesher(context, sprites, local, *out).Run();
}

}  // namespace coreshot
