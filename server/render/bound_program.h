#pragma once

#include <map>
#include <span>
#include <string>
#include <vector>

#include "mesh/vertex.h"
#include "render/pixel_probe.h"
#include "render/program_set.h"

namespace coreshot {

struct TextureBinding {
  const GlTexture* texture = nullptr;
  Sampling sampling;
};

// All that a draw gives its program.
struct DrawInputs {
  DrawState state;
  UniformValues uniforms;
  std::map<std::string, BlockWords> blocks;  // besides those that the version's layouts make of `uniforms`
  std::map<std::string, TextureBinding> textures;
  std::vector<Override> overrides;
  // If not null, it is told of each indexed draw, under this name.
  PixelProbe* probe = nullptr;
  std::string program_name;
};

// A program made ready to draw with. Only the newest one may be used.
class BoundProgram {
 public:
  BoundProgram(Device& device, const Generation& rules, const LoadedProgram& loaded, DrawInputs inputs);

  // Changes one of the game's uniforms between draws, unless it is overridden.
  void Update(const std::string& name, const Numbers& values);

  void DrawIndexed(const GlBuffer& vertices, std::span<const std::uint32_t> indices) const;
  void DrawIndexed(std::span<const EntityQuad> quads, std::span<const std::uint32_t> indices) const;
  void DrawQuads(std::span<const Vertex> vertices) const;
  // For a program that has no attributes.
  void DrawBareQuads(std::size_t count) const;
  void DrawFan(std::span<const Vertex> vertices) const;
  void DrawScreen(ScreenGeometry geometry, glm::ivec2 size) const;
  // The gl_Position of one vertex, if the program captures positions. Draws nothing.
  [[nodiscard]] glm::dvec4 Capture(const Vertex& vertex) const;

  // The game's uniforms as the program has them: read back from its blocks' bytes and from the driver. Those that
  // it does not declare are as it would have had them.
  [[nodiscard]] UniformValues Given() const;

 private:
  void SendBlock(std::size_t index);
  void SendLoose(const Program::Uniform& uniform) const;
  void BindTextures() const;
  void SetUpAttributes() const;
  void Draw(const GlBuffer& vertices, GLsizei stride, std::span<const std::uint32_t> indices) const;

  Device& device_;
  const Generation& rules_;
  const LoadedProgram& loaded_;
  const Program& program_;
  DrawInputs inputs_;
  std::vector<BlockWords> blocks_;  // by binding point
  GlVertexArray vertex_array_ = MakeVertexArray();
};

}  // namespace coreshot
