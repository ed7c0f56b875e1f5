#include "render/program_set.h"

#include <algorithm>

#include "base/text.h"
#include "pack/glsl_tokens.h"

namespace coreshot {

ProgramSet::ProgramSet(Device& device, const PackStack& stack, const FrameSetup& setup,
                       std::span<const Override> overrides, StageClock& clock, Diagnostics& diagnostics)
    : device_(device),
      stack_(stack),
      rules_(*setup.rules),
      rgss_(setup.video.rgss),
      overrides_(overrides),
      clock_(clock),
      diagnostics_(diagnostics),
      finder_(stack, rules_, diagnostics) {}

const LoadedProgram& ProgramSet::Get(const Pipeline& pipeline) {
  if (const auto found = by_pipeline_.find(&pipeline); found != by_pipeline_.end()) return found->second;
  return by_pipeline_[&pipeline] = Load(finder_.ForPipeline(pipeline), pipeline.format, {});
}

LoadedProgram ProgramSet::Load(ProgramDefinition definition, const VertexFormat& format,
                               const std::set<std::string>& own_blocks) {
  definition.captures_positions = captures_positions_;
  LoadedProgram loaded{std::move(definition), format};
  clock_.During(Stage::kShaders, [&] {
    FoldTextureFiltering(loaded.definition);
    loaded.program = device_.Compile(loaded.definition, format);
  });
  diagnostics_.insert(loaded.program->diagnostics.begin(), loaded.program->diagnostics.end());
  if (rules_.dialect == ShaderDialect::kVulkan) CheckVulkanRules(loaded, own_blocks);
  for (const Override& given : overrides_) {
    if (CheckOverride(given, *loaded.program)) overrides_used_.insert(&given);
  }
  loaded_.push_back(loaded.program.get());
  for (const ShaderSource* source : {&loaded.definition.vertex, &loaded.definition.fragment}) {
    for (const Location& piece : source->pieces()) files_read_.insert(piece.file);
  }
  return loaded;
}

// llvmpipe runs both sides of a branch on a uniform, and the side that UseRgss selects doubles the cost of a frame.
// In the game's shader and in ours the name means that uniform and nothing else, so it can become a constant.
void ProgramSet::FoldTextureFiltering(ProgramDefinition& definition) const {
  constexpr std::string_view kName = "UseRgss";
  ShaderSource& source = definition.fragment;
  if (!source.stock() || FindOverride(overrides_, "Globals", kName) != nullptr) return;
  if (source.text().find(kName) == std::string::npos) return;
  const std::vector<GlslToken> tokens = TokenizeGlsl(source.text());
  std::vector<ShaderSource::Edit> edits;
  for (std::size_t i = 1; i < tokens.size(); ++i) {
    if (tokens[i].text == kName && tokens[i - 1].text != "int") edits.push_back({tokens[i].text, rgss_ ? "1" : "0"});
  }
  source.Apply(edits);
}

void ProgramSet::CheckVulkanRules(const LoadedProgram& loaded, const std::set<std::string>& own_blocks) const {
  const ProgramDefinition& definition = loaded.definition;
  const auto refuse = [&](std::string_view kind, const std::string& name, std::string_view reason) {
    const ShaderSource& source =
        definition.vertex.text().find(name) != std::string::npos ? definition.vertex : definition.fragment;
    const std::string_view text = source.text();
    throw PackFailure(source.OriginOf(text.substr(std::min(text.find(name), text.size()))),
                      fmt::format("the {} {} {}, which is an error in this version", kind, name, reason));
  };
  for (const Program::Slot& input : loaded.program->attributes) {
    const auto attribute =
        std::ranges::find(loaded.format, input.name, [](Attribute each) { return kAttributeNames[each]; });
    if (attribute == loaded.format.end()) refuse("vertex input", input.name, "is not in the vertex format");
    if (input.integer != (*attribute == Attribute::kUv1 || *attribute == Attribute::kUv2))
      refuse("vertex input", input.name, "has the wrong base type");
  }
  for (const Program::Slot& sampler : loaded.program->samplers) {
    if (std::ranges::count(definition.samplers, sampler.name) == 0)
      refuse("sampler", sampler.name, "is not the pipeline's");
  }
  for (const Program::Block& block : loaded.program->blocks) {
    if (rules_.FindBlock(block.name) == nullptr && !own_blocks.contains(block.name)) {
      refuse("uniform block", block.name, "is not the pipeline's");
    }
  }
  for (const Program::Uniform& uniform : loaded.program->uniforms) {
    if (uniform.block < 0) refuse("uniform", uniform.name, "is outside any block");
  }
}

std::vector<const Pipeline*> ProgramSet::AllPipelines() const {
  std::vector<const Pipeline*> pipelines;
  for (const std::optional<Pipeline>& layer : rules_.terrain.values) {
    if (layer) pipelines.push_back(&*layer);
  }
  pipelines.insert(pipelines.end(), {&rules_.lightmap, &rules_.sky, &rules_.sunrise, &rules_.celestial, &rules_.stars,
                                     &rules_.end_sky, &rules_.clouds});
  for (const Pipeline& draw : rules_.draws.values) pipelines.push_back(&draw);
  for (const auto& [type, draw] : rules_.glinting_draws) pipelines.push_back(&draw);
  for (const Pipeline& pass : rules_.glint_passes.values) {
    if (rules_.glinting_draws.empty()) pipelines.push_back(&pass);
  }
  return pipelines;
}

void ProgramSet::CheckPacks() {
  if (!stack_.ReplacesShaders()) return;
  Diagnostics failures;
  for (const Pipeline* pipeline : AllPipelines()) {
    try {
      if (!finder_.ForPipeline(*pipeline).IsStock()) Get(*pipeline);
    } catch (const PackFailure& failure) {
      failures.insert(failure.diagnostics().begin(), failure.diagnostics().end());
    }
  }
  if (!failures.empty()) throw PackFailure(std::move(failures));

  std::vector<std::string> unused;
  for (const std::string_view extension : {".vsh", ".fsh"}) {
    for (const ResourceId& id : stack_.List("shaders/core/", extension)) {
      const PackFile& file = *stack_.Find(id.AssetPath("shaders/core/", extension));
      if (file.IsUsers() && !files_read_.contains(file.At().file)) unused.push_back(id.Short().append(extension));
    }
  }
  std::ranges::sort(unused);
  if (!unused.empty()) {
    diagnostics_.insert(
        {Severity::kNote, {}, "nothing that coreshot draws in this version uses " + ListSome(unused, 8)});
  }
}

void ProgramSet::CheckUniformNames() {
  if (overrides_.empty()) return;
  for (const Pipeline* pipeline : AllPipelines()) {
    if (overrides_used_.size() < overrides_.size()) Get(*pipeline);
  }
  CheckOverrides(overrides_, loaded_, rules_, diagnostics_);
}

}  // namespace coreshot
