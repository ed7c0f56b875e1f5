#include "render/painter.h"

namespace coreshot {

DrawInputs Painter::InputsFor(const Pipeline& pipeline, UniformValues own) const {
  own.insert(frame.uniforms.begin(), frame.uniforms.end());
  DrawInputs inputs{.state = pipeline.state, .uniforms = std::move(own), .overrides = overrides, .probe = probe};
  if (probe != nullptr) inputs.program_name = pipeline.program;
  // The game skips the blend of a core program's JSON when it is the one that all of its own programs have. Any other
  // replaces the function of a draw that blends, but does not turn blending on (bradleyq's pack needs both halves).
  constexpr Blend kUsualBlend{BlendFactor::kSourceAlpha, BlendFactor::kOneMinusSourceAlpha, BlendFactor::kSourceAlpha,
                              BlendFactor::kOneMinusSourceAlpha};
  const std::optional<Blend>& blend = programs.Get(pipeline).definition.blend;
  if (blend && *blend != kUsualBlend && pipeline.state.blend != kNoBlend) inputs.state.blend = *blend;
  return inputs;
}

std::vector<Override> Painter::OverridesForScreen() const {
  std::vector<Override> kept = overrides;
  std::erase_if(kept,
                [](const Override& given) { return given.member == "ProjMat" || given.member == "ModelViewMat"; });
  return kept;
}

void Painter::DrawLightmap() const {
  const RenderTarget& target = device.lightmap();
  target.ClearColor(glm::vec4(1));
  target.Bind();
  DrawInputs inputs = InputsFor(rules().lightmap, frame.lightmap_uniforms);
  inputs.overrides = OverridesForScreen();
  Bind(rules().lightmap, std::move(inputs)).DrawScreen(rules().lightmap_geometry, target.size());
}

}  // namespace coreshot
