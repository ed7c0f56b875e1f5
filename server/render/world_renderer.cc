#include "render/world_renderer.h"

#include <algorithm>

#include "render/cloud_pass.h"
#include "render/coverage.h"
#include "render/post_chain.h"
#include "render/sky_pass.h"
#include "render/terrain_pass.h"

namespace coreshot {
namespace {

bool ReplacesTransparency(const PackStack& stack, const Generation& rules) {
  const auto is_users = [](const PackFile* file) { return file != nullptr && file->IsUsers(); };
  const std::array parts = {"post/transparency.fsh", "post/transparency.json", "program/transparency.fsh",
                            "program/transparency.json"};
  const std::string_view folder = rules.post_format == PostFormat::kTargetList ? "program/" : "post/";
  return is_users(FindPostEffect(stack, rules, ResourceId(kTransparencyEffect))) ||
         std::ranges::any_of(parts, [&](std::string_view part) {
           return part.starts_with(folder) && is_users(stack.Find(fmt::format("assets/minecraft/shaders/{}", part)));
         });
}

bool WantsTransparencyChain(const Shot& shot, const PackStack& stack, Diagnostics& diagnostics) {
  const Generation& rules = *shot.setup.rules;
  const bool named = std::ranges::count(shot.post_effects, ResourceId(kTransparencyEffect)) > 0;
  const bool asked = named || shot.improved_transparency.value_or(false);
  const bool replaced = !shot.improved_transparency && ReplacesTransparency(stack, rules);
  if (rules.improved_transparency == ImprovedTransparency::kOrderIndependent) {
    if (asked) {
      FailInput(
          "improved transparency is order-independent in this version, which coreshot does not draw; leave it off");
    }
    if (replaced)
      diagnostics.insert({Severity::kWarning, {}, "a pack replaces the transparency chain, which this version lacks"});
    return false;
  }
  if (replaced && !asked) {
    diagnostics.insert(
        {Severity::kNote, {}, "improved transparency (Fabulous) is on, because a pack replaces its chain"});
  }
  return asked || replaced;
}

void DrawLightmap(const Painter& painter) {
  const Pipeline& pipeline = painter.rules().lightmap;
  const RenderTarget& target = painter.device.lightmap();
  target.ClearColor(glm::vec4(1));
  target.Bind();
  DrawInputs inputs = painter.InputsFor(pipeline, painter.frame.lightmap_uniforms);
  inputs.overrides = painter.OverridesForScreen();
  painter.Bind(pipeline, std::move(inputs)).DrawScreen(painter.rules().lightmap_geometry, target.size());
}

// The frames of one request.
class WorldRenderer {
 public:
  WorldRenderer(Device& device, const LoadedScene& loaded, const Shot& shot, StageClock& clock,
                Diagnostics& diagnostics)
      : device_(device),
        loaded_(loaded),
        shot_(shot),
        clock_(clock),
        diagnostics_(diagnostics),
        programs_(device, loaded.stack, shot.setup, shot.overrides, clock, diagnostics),
        main_(device.MainTarget(shot.setup.size, shot.setup.rules->depth)),
        cut_out_(shot.setup.camera.orthographic.has_value()) {}

  Picture Run() && {
    clock_.Enter(Stage::kShaders);
    programs_.CheckPacks();
    LoadChains();
    programs_.CheckUniformNames();
    clock_.Enter(Stage::kMesh);
    TerrainPass terrain(loaded_.scene, loaded_.meshes, Frame(shot_.setup), shot_.area, shot_.overrides);
    clock_.Enter(Stage::kDraw);
    for (int frames_left = shot_.warm_up_frames; frames_left >= 0; --frames_left) {
      FrameSetup setup = shot_.setup;
      setup.environment.game_time_ticks -= frames_left;
      const Frame frame(setup);
      const Painter painter{device_, programs_, loaded_.textures, frame, shot_.overrides, clock_, diagnostics_};
      DrawScenery(painter, terrain);
      if (frames_left == 0) picture_.terrain_uniforms = TerrainPass::UniformsGiven(painter);
      if (frames_left == 0 && cut_out_ && !chains_.empty()) ReadCoverage();
      for (PostChain& chain : chains_) chain.Run(painter, outside_);
    }
    picture_.image = main_.Read();
    CheckDriver();
    picture_.has_alpha = cut_out_;
    if (cut_out_) coverage::Apply(picture_.image, chains_.empty() ? picture_.image : background_shown_);
    return std::move(picture_);
  }

 private:
  void LoadChains() {
    const Generation& rules = *shot_.setup.rules;
    std::vector<ResourceId>& effects = picture_.post_effects;
    outside_[kMainTarget] = &main_;
    if (WantsTransparencyChain(shot_, loaded_.stack, diagnostics_)) {
      effects.emplace_back(kTransparencyEffect);
      for (const std::string_view name : kTransparencyTargets) {
        outside_[name] = &layers_.try_emplace(name, main_.size(), rules.depth).first->second;
      }
    }
    const ResourceId every_frame(rules.every_frame_effect);
    std::ranges::copy_if(shot_.post_effects, std::back_inserter(effects),
                         [&](const ResourceId& id) { return id.text() != kTransparencyEffect && id != every_frame; });
    if (!rules.every_frame_effect.empty() && FindPostEffect(loaded_.stack, rules, every_frame) != nullptr) {
      effects.push_back(every_frame);
    }
    for (const ResourceId& id : effects) {
      chains_.emplace_back(LoadPostEffect(loaded_.stack, rules, id, diagnostics_), programs_, shot_.setup);
    }
  }

  // The target of that name under improved transparency, else the main one.
  void BindLayerTarget(std::string_view name) const { (layers_.empty() ? main_ : layers_.at(name)).Bind(); }

  void DrawScenery(const Painter& painter, TerrainPass& terrain) {
    DrawLightmap(painter);
    const Override* const fog_color = FindOverride(shot_.overrides, "Fog", "FogColor");
    const Numbers fog = fog_color != nullptr ? fog_color->values : ToNumbers(painter.frame.fog.color);
    main_.ClearColor(cut_out_ ? glm::vec4(0, 0, 0, 1) : glm::vec4(fog[0], fog[1], fog[2], 0));
    main_.ClearDepth();
    main_.Bind();
    if (!cut_out_) DrawSky(painter);

    picture_.quads = 0;
    for (const Layer layer : {Layer::kSolid, Layer::kCutoutMipped, Layer::kCutout}) {
      picture_.quads += terrain.Draw(painter, layer, cut_out_ ? std::optional(coverage::kOpaque) : std::nullopt);
    }
    for (const auto& [name, target] : layers_) {
      target.ClearColor(glm::vec4(0));
      name == kCloudsTarget || name == kWeatherTarget ? target.ClearDepth() : target.CopyDepthFrom(main_);
    }
    const auto blend = cut_out_ && layers_.empty() ? std::optional(coverage::kTranslucent) : std::nullopt;
    BindLayerTarget(kTranslucentTarget);
    picture_.quads += terrain.Draw(painter, Layer::kTranslucent, blend);
    BindLayerTarget(kWeatherTarget);
    picture_.quads += terrain.Draw(painter, Layer::kTripwire, blend);
    BindLayerTarget(kCloudsTarget);
    if (!cut_out_) DrawClouds(painter);
  }

  // Before the chains, which do not keep alpha.
  void ReadCoverage() {
    background_shown_ = main_.Read();
    for (const auto& [name, target] : layers_) coverage::AddLayer(background_shown_, target.Read());
  }

  static void CheckDriver() {
    const GLenum error = glGetError();
    if (error == GL_NO_ERROR) return;
    if (error == GL_OUT_OF_MEMORY) FailSystem("the driver ran out of memory");
    throw PackFailure(
        {},
        fmt::format("the driver refused a draw (OpenGL error {:#x}); do samplers of two types share a unit?", error));
  }

  Device& device_;
  const LoadedScene& loaded_;
  const Shot& shot_;
  StageClock& clock_;
  Diagnostics& diagnostics_;
  ProgramSet programs_;
  const RenderTarget& main_;
  bool cut_out_;
  std::map<std::string_view, RenderTarget> layers_;  // of improved transparency
  OutsideTargets outside_;
  std::vector<PostChain> chains_;
  Image background_shown_;
  Picture picture_;
};

}  // namespace

Picture DrawWorld(Device& device, const LoadedScene& loaded, const Shot& shot, StageClock& clock,
                  Diagnostics& diagnostics) {
  while (glGetError() != GL_NO_ERROR) {  // of a request that failed
  }
  return WorldRenderer(device, loaded, shot, clock, diagnostics).Run();
}

}  // namespace coreshot
