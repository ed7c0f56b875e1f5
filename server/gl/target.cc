#include "gl/target.h"

#include <algorithm>

namespace coreshot {
namespace {

void Switch(GLenum capability, bool on) { (on ? glEnable : glDisable)(capability); }

void Flip(Image& image) {
  const int width = image.width();
  std::vector<Rgba> spare(width);
  for (int y = 0; y < image.height() / 2; ++y) {
    Rgba* const upper = &image.At(0, y);
    Rgba* const lower = &image.At(0, image.height() - 1 - y);
    std::copy_n(upper, width, spare.data());
    std::copy_n(lower, width, upper);
    std::ranges::copy(spare, lower);
  }
}

}  // namespace

RenderTarget::RenderTarget(glm::ivec2 size, std::optional<DepthOrder> depth)
    : size_(size),
      depth_order_(depth),
      color_(MakeTexture(GL_RGBA8, size)),
      depth_(depth ? MakeTexture(depth == DepthOrder::kReversed ? GL_DEPTH_COMPONENT32F : GL_DEPTH_COMPONENT32, size)
                   : GlTexture()),
      framebuffer_(MakeFramebuffer(color_, depth_)) {}

void RenderTarget::Bind() const {
  glBindFramebuffer(GL_FRAMEBUFFER, framebuffer_.name());
  glViewport(0, 0, size_.x, size_.y);
}

void RenderTarget::ClearColor(glm::vec4 color) const {
  glColorMask(GL_TRUE, GL_TRUE, GL_TRUE, GL_TRUE);
  glClearNamedFramebufferfv(framebuffer_.name(), GL_COLOR, 0, &color.r);
}

void RenderTarget::ClearDepth() const {
  const float far = depth_order_ == DepthOrder::kReversed ? 0 : 1;
  glDepthMask(GL_TRUE);
  glClearNamedFramebufferfv(framebuffer_.name(), GL_DEPTH, 0, &far);
}

void RenderTarget::Copy(const GlTexture& from, const GlTexture& to) const {
  glCopyImageSubData(from.name(), GL_TEXTURE_2D, 0, 0, 0, 0, to.name(), GL_TEXTURE_2D, 0, 0, 0, 0, size_.x, size_.y, 1);
}

Image RenderTarget::Read() const {
  Image image(size_.x, size_.y);
  Bind();
  glReadPixels(0, 0, size_.x, size_.y, GL_RGBA, GL_UNSIGNED_BYTE, image.pixels().data());
  Flip(image);
  return image;
}

std::vector<float> RenderTarget::ReadDepths() const {
  std::vector<float> depths(static_cast<std::size_t>(size_.x) * size_.y);
  Bind();
  for (int y = 0; y < size_.y; ++y) {
    glReadPixels(0, size_.y - 1 - y, size_.x, 1, GL_DEPTH_COMPONENT, GL_FLOAT,
                 &depths[static_cast<std::size_t>(y) * size_.x]);
  }
  return depths;
}

void RenderTarget::Write(Image image) const {
  Flip(image);
  Upload(color_, image, {0, 0}, 0);
}

void ApplyDrawState(const DrawState& state, DepthOrder depth) {
  constexpr EnumArray<BlendFactor, GLenum, 10> kFactors = {GL_ZERO,      GL_ONE,
                                                           GL_SRC_COLOR, GL_ONE_MINUS_SRC_COLOR,
                                                           GL_DST_COLOR, GL_ONE_MINUS_DST_COLOR,
                                                           GL_SRC_ALPHA, GL_ONE_MINUS_SRC_ALPHA,
                                                           GL_DST_ALPHA, GL_ONE_MINUS_DST_ALPHA};
  constexpr EnumArray<BlendEquation, GLenum, 5> kEquations = {GL_FUNC_ADD, GL_FUNC_SUBTRACT, GL_FUNC_REVERSE_SUBTRACT,
                                                              GL_MIN, GL_MAX};
  const Blend& blend = state.blend;
  Switch(GL_BLEND, blend != kNoBlend);
  glBlendEquation(kEquations[blend.equation]);
  glBlendFuncSeparate(kFactors[blend.source_color], kFactors[blend.destination_color], kFactors[blend.source_alpha],
                      kFactors[blend.destination_alpha]);
  const bool reversed = depth == DepthOrder::kReversed;
  glClipControl(GL_LOWER_LEFT, reversed ? GL_ZERO_TO_ONE : GL_NEGATIVE_ONE_TO_ONE);
  Switch(GL_DEPTH_TEST, state.depth != DepthUse::kNone);
  Switch(GL_POLYGON_OFFSET_FILL, state.polygon_offset);
  glPolygonOffset(reversed ? 1 : -1, reversed ? 10 : -10);
  glDepthFunc(state.depth == DepthUse::kEqual ? GL_EQUAL : reversed ? GL_GEQUAL : GL_LEQUAL);
  glDepthMask(state.depth == DepthUse::kTestAndWrite ? GL_TRUE : GL_FALSE);
  Switch(GL_CULL_FACE, state.cull_back_faces);
  const GLboolean color = state.write_color ? GL_TRUE : GL_FALSE;
  glColorMask(color, color, color, color);
}

}  // namespace coreshot
