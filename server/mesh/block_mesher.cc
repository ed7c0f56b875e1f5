#include "mesh/block_mesher.h"

#include "mesh/smooth_light.h"

namespace coreshot {
namespace {

bool Joins(const BlockFacts& ours, const BlockFacts& theirs, Direction side) {
  if (ours.joining == Joining::kNever || ours.family != theirs.family) return false;
  if (ours.joining == Joining::kAlways || Axis(side) == 1) return true;
  return ours.joining == Joining::kPane && (ours.connections & Bit(side)) != 0 &&
         (theirs.connections & Bit(Opposite(side))) != 0;
}

bool IsHidden(const BlockFacts& ours, const BlockFacts& theirs, Direction side) {
  const Direction facing = Opposite(side);
  if ((theirs.shape.full_faces & Bit(facing)) != 0 || Joins(ours, theirs, side)) return true;
  if ((theirs.shape.touched_faces & Bit(facing)) == 0 || (ours.shape.touched_faces & Bit(side)) == 0) return false;
  return (ours.shape.faces[side] & ~theirs.shape.faces[facing]).none();
}

class BlockMesher {
 public:
  BlockMesher(MeshContext& context, glm::ivec3 local)
      : context_(context),
        local_(local),
        cell_(Neighborhood::CellAt(local)),
        block_(context.around.BlockAt(cell_)),
        facts_(block_.facts) {}

  void Run() {
    std::uint8_t shown = 0;
    for (const Direction side : kDirections) {
      const Neighborhood::Cell beside = cell_ + Neighborhood::Offset(side);
      if (!context_.around.Has(beside, kOpaqueCube) && !IsHidden(facts_, context_.around.FactsAt(beside), side)) {
        shown |= Bit(side);
      }
    }
    const glm::ivec3 position = context_.origin + local_;
    const Block::Models models = block_.ModelsAt(position, context_.rules.variants);
    smooth_ = context_.smooth_lighting && facts_.emission == 0 && models.front()->ambient_occlusion;
    offset_ = glm::vec3(local_) + RandomOffset(facts_, position);
    for (const BakedModel* model : models) {
      for (const Direction side : kDirections) {
        if ((shown & Bit(side)) == 0) continue;
        for (const BakedQuad& quad : model->by_cullface[side]) Add(quad, side);
      }
      for (const BakedQuad& quad : model->never_culled) Add(quad, std::nullopt);
    }
  }

 private:
  [[nodiscard]] Layer LayerOf(const BakedQuad& quad) const {
    if (facts_.layer) return *facts_.layer;
    constexpr EnumArray<Transparency, Layer, 3> kByTexels = {Layer::kSolid, Layer::kCutout, Layer::kTranslucent};
    return kByTexels[quad.transparency];
  }

  CornerShades Shade(const BakedQuad& quad, std::optional<Direction> cullface) {
    const bool flush = quad.IsOnBoundary() || (facts_.shape.full_collision && quad.IsFlat());
    if (smooth_) {
      std::optional<CornerShades>& side = sides_[(2 * static_cast<int>(quad.direction)) + (flush ? 1 : 0)];
      if (!side) side = ShadeSide(context_.around, cell_, quad.direction, flush, context_.rules.corner_light);
      return ShadeWithin(*side, quad);
    }
    const int step = cullface ? Neighborhood::Offset(*cullface) : flush ? Neighborhood::Offset(quad.direction) : 0;
    CornerShades shades;
    shades.light.fill(context_.around.LightOn(cell_ + step, facts_));
    return shades;
  }

  glm::vec3 TintOf(const BakedQuad& quad) {
    if (quad.tint_index < 0 || (quad.tint_index == 0 && facts_.first_tint_is_white)) return glm::vec3(1);
    if (!tint_) tint_ = context_.tints.TintOf(facts_, local_);
    return *tint_;
  }

  void Add(const BakedQuad& quad, std::optional<Direction> cullface) {
    Quads* const out = context_.out[LayerOf(quad)];
    if (out == nullptr) return;
    const CornerShades shades = Shade(quad, cullface);
    const float face_shade = context_.FaceShade(quad.shade ? quad.direction : Direction::kUp);
    const glm::vec3 tint = TintOf(quad);
    const int least_light = context_.rules.element_light_emission ? 16 * quad.light_emission : 0;
    Quad& vertices = out->emplace_back();
    for (int i = 0; i < 4; ++i) {
      vertices[i] = {quad.positions[i] + offset_, VertexColor(shades.openness[i] * face_shade * tint), quad.uvs[i],
                     glm::max(shades.light[i], least_light), NormalOf(quad.direction)};
    }
  }

  MeshContext& context_;
  glm::ivec3 local_;
  Neighborhood::Cell cell_;
  const Block& block_;
  const BlockFacts& facts_;
  bool smooth_ = false;
  glm::vec3 offset_{0};
  std::optional<glm::vec3> tint_;
  std::array<std::optional<CornerShades>, 12> sides_;  // by direction and by whether the face is flush
};

}  // namespace

void MeshBlock(MeshContext& context, glm::ivec3 local) { BlockMesher(context, local).Run(); }

}  // namespace coreshot
