#include "render/vertex_capture.h"

#include "render/terrain_pass.h"

namespace coreshot {

std::vector<glm::dvec4> CaptureTerrain(const Painter& painter, std::span<const glm::dvec3> positions) {
  const Atlas& atlas = painter.textures.resources()->atlas();
  const glm::vec2 uv =
      atlas.FaceUvs(atlas.FindOrMissing(ResourceId("block/stone")), {{{0, 0}, {0, 1}, {1, 1}, {1, 0}}})[0];
  const std::optional<Pipeline>& solid = painter.rules().terrain[Layer::kSolid];
  if (!solid) FailSystem("the version has no solid layer");
  painter.DrawLightmap();
  BoundProgram program = BindTerrain(painter, *solid, std::nullopt);
  std::vector<glm::dvec4> clip;
  for (const glm::dvec3 position : positions) {
    const glm::ivec3 section = glm::floor(position / 16.0);
    PlaceSection(program, painter.frame, section);
    clip.push_back(program.Capture({.position = position - glm::dvec3(section * 16),
                                    .uv = uv,
                                    .light = LightCoordsOf(kFullSky),
                                    .normal = NormalOf(Direction::kUp)}));
  }
  return clip;
}

}  // namespace coreshot
