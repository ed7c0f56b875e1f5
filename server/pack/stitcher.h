#pragma once

#include <glm/vec2.hpp>
#include <vector>

namespace coreshot {

// Places rectangles where the game's stitcher does: shaders can see where a sprite lies.
// Give it the rectangles tallest first, then widest.
class Stitcher {
 public:
  // The top left corner. An atlas that would outgrow limits::kImageSide is an input error.
  glm::ivec2 Place(glm::ivec2 slot);

  [[nodiscard]] glm::ivec2 size() const { return size_; }

 private:
  struct Region {
    glm::ivec2 corner;
    glm::ivec2 size;
  };

  void Grow(glm::ivec2 slot);

  glm::ivec2 size_{0};
  std::vector<Region> free_;  // the empty leaves of the game's tree of regions, in the order it visits them
};

}  // namespace coreshot
