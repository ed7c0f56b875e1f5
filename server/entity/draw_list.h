#pragma once

#include <deque>
#include <map>
#include <variant>

#include "game/camera.h"
#include "game/render_type.h"
#include "mesh/vertex.h"
#include "pack/atlas.h"
#include "pack/font_library.h"

namespace coreshot {

// None, an atlas, textures/<id>.png, or a picture that lives as long as the list.
using TextureRef = std::variant<std::monostate, const Atlas*, ResourceId, const Image*>;

// The quads of one draw.
struct Batch {
  RenderType type{};
  TextureRef texture;
  std::optional<Glint> glint;
  std::vector<EntityQuad> quads;
};

// All that a frame draws besides terrain and sky.
class DrawList {
 public:
  DrawList() = default;
  DrawList(DrawList&&) = default;
  DrawList(const DrawList&) = delete;

  EntityQuad& AddQuad(RenderType type, const TextureRef& texture, std::optional<Glint> glint);
  // By type, and then in the order that they were begun.
  [[nodiscard]] std::vector<const Batch*> InDrawOrder() const;
  // Absent when there are no vertices within `reach` of the origin.
  [[nodiscard]] std::optional<Bounds> BoundsWithin(double reach) const;

  // As in the game, glyphs go onto pages of 256x256 as they are first used. One that is larger has no page.
  struct GlyphPlace {
    const Image* page = nullptr;
    glm::vec2 low{0};
    glm::vec2 high{0};
  };
  const GlyphPlace& Place(const Glyph& glyph);

 private:
  std::map<std::tuple<RenderType, TextureRef, std::optional<Glint>>, Batch*> by_kind_;
  std::deque<Batch> batches_;
  std::size_t quads_ = 0;
  std::deque<Image> pages_;
  std::map<const Glyph*, GlyphPlace> places_;
  glm::ivec2 next_corner_{0};
  int row_height_ = 0;
};

}  // namespace coreshot
