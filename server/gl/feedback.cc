#include "gl/feedback.h"

#include "gl/objects.h"

namespace coreshot {
namespace {

void DrawTriangles(std::size_t first, std::size_t count) {
  // NOLINTNEXTLINE(performance-no-int-to-ptr): OpenGL takes an offset as a pointer
  const auto* const offset = reinterpret_cast<const void*>(first * 3 * sizeof(GLuint));
  glDrawElements(GL_TRIANGLES, static_cast<GLsizei>(3 * count), GL_UNSIGNED_INT, offset);
}

}  // namespace

bool Covers(glm::ivec2 pixel, std::size_t first, std::size_t count) {
  std::array<GLboolean, 4> color{};
  GLboolean depth = GL_FALSE;
  glGetBooleanv(GL_COLOR_WRITEMASK, color.data());
  glGetBooleanv(GL_DEPTH_WRITEMASK, &depth);
  glColorMask(GL_FALSE, GL_FALSE, GL_FALSE, GL_FALSE);
  glDepthMask(GL_FALSE);
  glEnable(GL_SCISSOR_TEST);
  glScissor(pixel.x, pixel.y, 1, 1);

  GLuint query = 0;
  GLuint passed = 0;
  glGenQueries(1, &query);
  glBeginQuery(GL_SAMPLES_PASSED, query);
  DrawTriangles(first, count);
  glEndQuery(GL_SAMPLES_PASSED);
  glGetQueryObjectuiv(query, GL_QUERY_RESULT, &passed);
  glDeleteQueries(1, &query);

  glDisable(GL_SCISSOR_TEST);
  glColorMask(color[0], color[1], color[2], color[3]);
  glDepthMask(depth);
  return passed > 0;
}

std::array<glm::dvec4, 3> CaptureTriangle(std::size_t triangle) {
  std::array<glm::vec4, 3> corners{};
  const GlBuffer buffer = MakeBuffer();
  FillBuffer<glm::vec4>(buffer, corners, GL_STREAM_READ);
  glBindBufferBase(GL_TRANSFORM_FEEDBACK_BUFFER, 0, buffer.name());
  glEnable(GL_RASTERIZER_DISCARD);
  glBeginTransformFeedback(GL_TRIANGLES);
  DrawTriangles(triangle, 1);
  glEndTransformFeedback();
  glDisable(GL_RASTERIZER_DISCARD);
  glGetNamedBufferSubData(buffer.name(), 0, sizeof(corners), corners.data());
  return {corners[0], corners[1], corners[2]};
}

}  // namespace coreshot
