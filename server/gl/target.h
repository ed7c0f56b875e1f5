#pragma once

#include <glm/vec4.hpp>
#include <optional>

#include "game/version.h"
#include "gl/objects.h"

namespace coreshot {

// An RGBA8 texture to draw into, with a depth texture if `depth` is given. Clear it before it is read.
class RenderTarget {
 public:
  RenderTarget(glm::ivec2 size, std::optional<DepthOrder> depth);

  [[nodiscard]] glm::ivec2 size() const { return size_; }
  [[nodiscard]] std::optional<DepthOrder> depth_order() const { return depth_order_; }
  [[nodiscard]] const GlTexture& color() const { return color_; }
  [[nodiscard]] const GlTexture& depth() const { return depth_; }

  // Later draws go here.
  void Bind() const;
  void ClearColor(glm::vec4 color) const;
  // To the far plane.
  void ClearDepth() const;
  // The targets have the same size.
  void CopyColorFrom(const RenderTarget& other) const { Copy(other.color_, color_); }
  void CopyDepthFrom(const RenderTarget& other) const { Copy(other.depth_, depth_); }

  [[nodiscard]] Image Read() const;
  // Likewise from the top row down.
  [[nodiscard]] std::vector<float> ReadDepths() const;
  void Write(Image image) const;

 private:
  void Copy(const GlTexture& from, const GlTexture& to) const;

  glm::ivec2 size_;
  std::optional<DepthOrder> depth_order_;
  GlTexture color_;
  GlTexture depth_;
  GlFramebuffer framebuffer_;
};

// Sets all the fixed-function state that draws differ in.
void ApplyDrawState(const DrawState& state, DepthOrder depth);

}  // namespace coreshot
