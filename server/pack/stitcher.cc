#include "pack/stitcher.h"

#include <algorithm>
#include <bit>

#include "base/error.h"
#include "base/limits.h"

namespace coreshot {

glm::ivec2 Stitcher::Place(glm::ivec2 slot) {
  const auto fits = [&](const Region& region) { return slot.x <= region.size.x && slot.y <= region.size.y; };
  while (std::ranges::none_of(free_, fits)) Grow(slot);
  const auto found = std::ranges::find_if(free_, fits);
  const auto [corner, size] = *found;
  const glm::ivec2 spare = size - slot;
  const glm::ivec2 below = corner + glm::ivec2(0, slot.y);
  const glm::ivec2 right = corner + glm::ivec2(slot.x, 0);
  std::vector<Region> rest = std::max(size.y, spare.x) >= std::max(size.x, spare.y)
                                 ? std::vector<Region>{{below, {slot.x, spare.y}}, {right, {spare.x, size.y}}}
                                 : std::vector<Region>{{right, {spare.x, slot.y}}, {below, {size.x, spare.y}}};
  std::erase_if(rest, [](const Region& region) { return region.size.x == 0 || region.size.y == 0; });
  free_.insert(free_.erase(found), rest.begin(), rest.end());
  return corner;
}

void Stitcher::Grow(glm::ivec2 slot) {
  const auto power_of_two = [](int value) { return static_cast<int>(std::bit_ceil(static_cast<unsigned>(value))); };
  const glm::ivec2 grown(power_of_two(size_.x + slot.x), power_of_two(size_.y + slot.y));
  const bool may_widen = grown.x <= limits::kImageSide && (size_.y > 0 || grown.y <= limits::kImageSide);
  const bool may_deepen = grown.y <= limits::kImageSide && size_.x > 0;
  if (!may_widen && !may_deepen) FailInput("the textures do not fit in an atlas of {0}x{0}", limits::kImageSide);
  if (may_widen && (!may_deepen || size_.x <= size_.y)) {
    if (size_.y == 0) size_.y = grown.y;
    free_.push_back({{size_.x, 0}, {grown.x - size_.x, size_.y}});
    size_.x = grown.x;
  } else {
    free_.push_back({{0, size_.y}, {size_.x, grown.y - size_.y}});
    size_.y = grown.y;
  }
}

}  // namespace coreshot
