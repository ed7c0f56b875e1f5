#include "entity/draw_list.h"

#include <algorithm>

#include "base/limits.h"

namespace coreshot {

EntityQuad& DrawList::AddQuad(RenderType type, const TextureRef& texture, std::optional<Glint> glint) {
  if (++quads_ > limits::kEntityQuads)
    FailInput("the entities and block entities have more than {} quads", limits::kEntityQuads);
  Batch*& batch = by_kind_[{type, texture, glint}];
  if (batch == nullptr) batch = &batches_.emplace_back(Batch{type, texture, glint});
  return batch->quads.emplace_back();
}

std::vector<const Batch*> DrawList::InDrawOrder() const {
  std::vector<const Batch*> order;
  for (const Batch& batch : batches_) {
    if (!batch.quads.empty()) order.push_back(&batch);
  }
  std::ranges::stable_sort(order, {}, &Batch::type);
  return order;
}

std::optional<Bounds> DrawList::BoundsWithin(double reach) const {
  std::optional<Bounds> bounds;
  for (const Batch& batch : batches_) {
    for (const EntityQuad& quad : batch.quads) {
      for (const EntityVertex& vertex : quad) {
        const Bounds point{vertex.position, vertex.position};
        if (glm::length(point.low) <= reach) bounds = bounds.value_or(point).Including(point);
      }
    }
  }
  return bounds;
}

const DrawList::GlyphPlace& DrawList::Place(const Glyph& glyph) {
  constexpr int kSide = 256;
  const auto [entry, is_new] = places_.try_emplace(&glyph);
  const glm::ivec2 size(glyph.picture.width(), glyph.picture.height());
  if (!is_new || size.x > kSide || size.y > kSide) return entry->second;

  if (next_corner_.x + size.x > kSide) next_corner_ = {0, next_corner_.y + std::exchange(row_height_, 0)};
  if (pages_.empty() || next_corner_.y + size.y > kSide) {
    pages_.emplace_back(kSide, kSide);
    next_corner_ = {0, 0};
    row_height_ = 0;
  }
  pages_.back().Paste(glyph.picture, next_corner_.x, next_corner_.y);
  constexpr float kInset = 0.01F;
  entry->second = {&pages_.back(), (glm::vec2(next_corner_) + kInset) / float{kSide},
                   (glm::vec2(next_corner_ + size) - kInset) / float{kSide}};
  next_corner_.x += size.x + 1;
  row_height_ = std::max(row_height_, size.y + 1);
  return entry->second;
}

}  // namespace coreshot
