#include "render/cloud_pass.h"

#include <glm/ext/matrix_transform.hpp>

#include "mesh/cloud_mesher.h"

namespace coreshot {
namespace {

void DrawCloudVertices(const Painter& painter, const CloudLayer& layer, const Image& pattern, DrawInputs inputs) {
  const Pipeline& pipeline = painter.rules().clouds;
  glm::vec3 color = painter.frame.day.cloud_color;
  if (painter.rules().cloud_geometry == CloudGeometry::kTexturedQuads) {
    inputs.uniforms["ModelViewMat"] =
        ToNumbers(glm::translate(painter.frame.view_from_world, glm::dvec3(layer.offset)));
    inputs.textures["Sampler0"] =
        painter.textures.Get(ResourceId("environment/clouds"), pipeline.sampling, painter.diagnostics);
  } else {
    inputs.uniforms["ModelOffset"] = ToNumbers(layer.offset);
    inputs.uniforms["ColorModulator"] = ToNumbers(glm::vec4(std::exchange(color, glm::vec3(1)), 1));
  }
  const std::vector<Vertex> vertices = CloudVertices(layer, pattern, color);
  // Depth first, so that only the nearest face is blended in.
  for (const bool write_color : {false, true}) {
    inputs.state.write_color = write_color;
    painter.Bind(pipeline, inputs).DrawQuads(vertices);
  }
}

void DrawCloudFaces(const Painter& painter, const CloudLayer& layer, DrawInputs inputs) {
  const GlBuffer buffer = MakeBuffer();
  FillBuffer<std::int8_t>(buffer, PackCloudFaces(layer));
  const GlTexture faces = MakeBufferTexture(GL_R8I, buffer);
  inputs.textures["CloudFaces"] = {&faces};
  inputs.uniforms["CloudColor"] =
      ToNumbers(glm::vec4(painter.frame.day.cloud_color, painter.rules().cloud_color_alpha));
  inputs.uniforms["CloudOffset"] = ToNumbers(layer.offset);
  inputs.uniforms["CellSize"] = ToNumbers(kCloudCellSize);
  painter.Bind(painter.rules().clouds, std::move(inputs)).DrawBareQuads(layer.faces.size());
}

}  // namespace

void DrawClouds(const Painter& painter) {
  const Frame& frame = painter.frame;
  if (frame.video.clouds == Clouds::kOff || frame.environment.dimension != Dimension::kOverworld) return;
  const Pipeline& pipeline = painter.rules().clouds;
  const Image& pattern = painter.textures.ImageOf(ResourceId("environment/clouds"), painter.diagnostics);
  const Frustum frustum(frame.clip_from_view * frame.view_from_world);
  const CloudLayer layer = MeshClouds(frame, pattern, painter.IsPredictable(pipeline) ? &frustum : nullptr);
  if (layer.faces.empty()) return;
  DrawInputs inputs = painter.InputsFor(pipeline, {});
  if (frame.video.clouds == Clouds::kFlat) inputs.state.cull_back_faces = false;
  if (painter.rules().cloud_geometry == CloudGeometry::kFaceBuffer) {
    DrawCloudFaces(painter, layer, std::move(inputs));
  } else {
    DrawCloudVertices(painter, layer, pattern, std::move(inputs));
  }
}

}  // namespace coreshot
