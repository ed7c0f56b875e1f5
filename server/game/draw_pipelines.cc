#include "game/draw_pipelines.h"

namespace coreshot::draw_pipelines {
namespace {

using enum Attribute;
using enum RenderType;

constexpr DrawState kOpaque;
constexpr DrawState kTwoSided{.cull_back_faces = false};
constexpr DrawState kBlended{kTranslucentBlend};
constexpr DrawState kBlendedTwoSided{.blend = kTranslucentBlend, .cull_back_faces = false};
constexpr DrawState kBlendedWithoutWrite{kTranslucentBlend, DepthUse::kTest};
constexpr DrawState kOverEverything{kTranslucentBlend, DepthUse::kNone};

Pipeline Make(const std::string& program, VertexFormat format, DrawState state) {
  Pipeline pipeline{.program = "core/" + program,
                    .format = std::move(format),
                    .state = state,
                    .sampling = {Filter::kNearest, Wrap::kRepeat}};
  for (const auto& [attribute, sampler] : {std::pair(kUv0, "Sampler0"), {kUv1, "Sampler1"}, {kUv2, "Sampler2"}}) {
    if (std::ranges::count(pipeline.format, attribute) > 0) pipeline.samplers.emplace_back(sampler);
  }
  return pipeline;
}

Pipeline Entity(const std::string& name, DrawState state) {
  return Make("rendertype_" + name, {kPosition, kColor, kUv0, kUv1, kUv2, kNormal}, state);
}

void AddModels(PerRenderType<Pipeline>& draws) {
  draws[kSolid] = Entity("entity_solid", kOpaque);
  draws[kCutout] = draws[kCutoutItem] = Entity("entity_cutout", kOpaque);
  draws[kCutoutNoCull] = Entity("entity_cutout_no_cull", kTwoSided);
  draws[kHead] = Entity("entity_cutout_no_cull_z_offset", kTwoSided);
  draws[kArmor] = draws[kTrim] = Entity("armor_cutout_no_cull", kTwoSided);
  draws[kTranslucent] = Entity("entity_translucent", kBlendedTwoSided);
  draws[kPattern] = Entity("entity_no_outline", kBlendedTwoSided);
  draws[kPattern].state.depth = DepthUse::kTest;
  draws[kTranslucentBlock] = draws[kTranslucentItem] = Entity("entity_translucent_cull", kBlended);
  for (const RenderType type : {kHead, kArmor, kTrim}) draws[type].pulled_forward = true;
  for (const RenderType type : {kTranslucent, kTranslucentBlock, kTranslucentItem}) draws[type].sorted = true;
}

void AddText(PerRenderType<Pipeline>& draws) {
  const VertexFormat letters = {kPosition, kColor, kUv0, kUv2};
  draws[kText] = draws[kTextOnSurface] = Make("rendertype_text", letters, kBlended);
  draws[kTextOnSurface].state.polygon_offset = true;
  draws[kGuiText] = Make("rendertype_text", letters, kOverEverything);
  draws[kSeeThroughText] = Make("rendertype_text_see_through", letters, kOverEverything);
  draws[kTextBackground] = Make("rendertype_text_background", {kPosition, kColor, kUv2}, kBlended);
  draws[kSeeThroughBackground] =
      Make("rendertype_text_background_see_through", {kPosition, kColor, kUv2}, kOverEverything);
  draws[kTextBackground].sorted = draws[kSeeThroughBackground].sorted = true;
}

void AddEffects(PerRenderType<Pipeline>& draws) {
  draws[kEndPortal] = Make("rendertype_end_portal", {kPosition}, kOpaque);
  draws[kEndGateway] = Make("rendertype_end_gateway", {kPosition}, kOpaque);
  draws[kEndPortal].samplers = draws[kEndGateway].samplers = {"Sampler0", "Sampler1"};
  const VertexFormat block = {kPosition, kColor, kUv0, kUv2, kNormal};
  draws[kBeaconBeam] = Make("rendertype_beacon_beam", block, kOpaque);
  draws[kBeaconGlow] = Make("rendertype_beacon_beam", block, kBlendedWithoutWrite);
  draws[kBeaconGlow].sorted = true;
  const VertexFormat particle = {kPosition, kUv0, kColor, kUv2};
  draws[kParticle] = Make("particle", particle, kOpaque);
  draws[kTranslucentParticle] = Make("particle", particle, kBlended);
  draws[kParticle].target = draws[kTranslucentParticle].target = DrawTarget::kParticles;
  draws[kWeather] = Make("particle", particle, kBlendedTwoSided);
  draws[kWeather].target = DrawTarget::kWeather;
  draws[kGuiSprite] = Make("position_tex", {kPosition, kUv0}, kOverEverything);
}

Pipeline GlintPass(const std::string& name) {
  constexpr Blend kGlintBlend{BlendFactor::kSourceColor, BlendFactor::kOne, BlendFactor::kZero, BlendFactor::kOne};
  return Make("rendertype_" + name, {kPosition, kUv0}, {kGlintBlend, DepthUse::kEqual, /*cull_back_faces=*/false});
}

}  // namespace

void OneProgramPerType(Generation& g) {
  AddModels(g.draws);
  AddText(g.draws);
  AddEffects(g.draws);
  g.glint_passes = {GlintPass("glint_direct"), GlintPass("entity_glint_direct"), GlintPass("armor_entity_glint")};
}

void MergeGlints(Generation& g) { g.glint_passes[Glint::kItem].program = "core/rendertype_glint"; }

void SendItemsToTheirTarget(Generation& g) {
  for (const RenderType type : {kTranslucentBlock, kTranslucentItem}) {
    g.draws[type].program = "core/rendertype_item_entity_translucent_cull";
    g.draws[type].target = DrawTarget::kItemEntity;
  }
  g.glint_passes[Glint::kModel].program = "core/rendertype_entity_glint";
  g.draws[kParticle].target = DrawTarget::kMain;
  g.draws[kGuiSprite] = Make("position_tex_color", {kPosition, kUv0, kColor}, kOverEverything);
}

void ShareEntityProgram(Generation& g) {
  for (const RenderType type :
       {kSolid, kCutout, kCutoutItem, kCutoutNoCull, kHead, kArmor, kTrim, kTranslucent, kPattern}) {
    Pipeline& pipeline = g.draws[type];
    pipeline.program = "core/entity";
    if (type != kSolid && type != kPattern) pipeline.defines["ALPHA_CUTOUT"] = "0.1";
    if (type == kArmor || type == kTrim || type == kPattern) pipeline.defines["NO_OVERLAY"] = "";
  }
  for (Pipeline& pass : g.glint_passes.values) pass.program = "core/glint";
  g.draws[kEndGateway].program = g.draws[kEndPortal].program;
  g.draws[kEndPortal].defines["PORTAL_LAYERS"] = "15";
  g.draws[kEndGateway].defines["PORTAL_LAYERS"] = "16";
}

void LightEachFace(Generation& g) {
  for (Pipeline& pipeline : g.draws.values) {
    if (pipeline.program == "core/entity" && !pipeline.state.cull_back_faces)
      pipeline.defines["PER_FACE_LIGHTING"] = "";
  }
}

void AddItemProgram(Generation& g) {
  for (const RenderType type : {kCutoutItem, kTranslucentItem, kTranslucentBlock}) {
    g.draws[type].program = type == kTranslucentBlock ? "core/entity" : "core/item";
    g.draws[type].defines["ALPHA_CUTOUT"] = "0.1";
  }
  g.draws[kPattern].defines.erase("PER_FACE_LIGHTING");
  g.draws[kPattern].state.cull_back_faces = true;
  g.draws[kBeaconBeam].format = g.draws[kBeaconGlow].format = {kPosition, kColor, kUv0, kUv2};
}

void MergeTextPrograms(Generation& g) {
  for (const RenderType type : {kText, kTextOnSurface}) {
    g.draws[type] = Make("text", {kPosition, kUv0, kUv2, kColor}, g.draws[type].state);
  }
  g.draws[kGuiText] = g.draws[kSeeThroughText] = Make("text", {kPosition, kUv0, kColor}, kOverEverything);
  g.draws[kTextBackground].program = g.draws[kSeeThroughBackground].program = "core/text_background";
  g.draws[kGuiText].defines["IS_GUI"] = "";
  g.draws[kSeeThroughText].defines["IS_SEE_THROUGH"] = g.draws[kSeeThroughBackground].defines["IS_SEE_THROUGH"] = "";
}

void FoldGlintIn(Generation& g) {
  for (const RenderType type : {kSolid, kCutoutItem, kTranslucentItem, kArmor}) {
    Pipeline& pipeline = g.glinting_draws[type] = g.draws[type];
    pipeline.defines["GLINT"] = "";
    pipeline.samplers.emplace_back("GlintSampler");
  }
}

}  // namespace coreshot::draw_pipelines
