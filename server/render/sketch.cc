#include "render/sketch.h"

#include <algorithm>
#include <map>

#include "base/text.h"
#include "pack/glsl_tokens.h"
#include "render/bound_program.h"

namespace coreshot {
namespace {

constexpr std::string_view kVertexStage = R"(#version 330
void main() { gl_Position = vec4(gl_VertexID == 1 ? 3 : -1, gl_VertexID == 2 ? 3 : -1, 0, 1); })";

constexpr std::string_view kEntryPoint = R"(out vec4 coreshot_color;
void main() {
    coreshot_color = vec4(0, 0, 0, 1);
    mainImage(coreshot_color, gl_FragCoord.xy);
})";

std::set<std::string_view> DeclaredUniforms(std::string_view source) {
  std::set<std::string_view> names;
  bool inside = false;
  for (const GlslToken& token : TokenizeGlsl(source)) {
    inside = token.text == "uniform" || (inside && token.text != ";");
    if (inside) names.insert(token.text);
  }
  return names;
}

UniformType TypeByCount(const Override& given) {
  const auto count = static_cast<int>(given.values.size());
  if (count == 9 || count == 16) return count == 9 ? kMat3 : kMat4;
  if (count < 1 || count > 4) FailInput("the uniform {} has {} numbers; give 1 to 4, 9 or 16", given.FullName(), count);
  return {Scalar::kFloat, count};
}

bool IsName(std::string_view text) {
  const std::vector<GlslToken> tokens = TokenizeGlsl(text);
  return tokens.size() == 1 && tokens[0].kind == GlslToken::Kind::kName && tokens[0].text == text;
}

ShaderSource FragmentStage(const Sketch& sketch, std::map<std::string, UniformType> types) {
  const std::string_view text = NamingFile(sketch.name, [&] { return TextOf(sketch.source); });
  const std::set<std::string_view> declared = DeclaredUniforms(text);
  for (const Override& given : sketch.uniforms) {
    if (!IsName(given.FullName())) FailInput("\"{}\" cannot be the name of a sketch's uniform", given.FullName());
    if (!declared.contains(given.member)) types.emplace(given.member, TypeByCount(given));
  }
  std::string header = "#version 330\n";
  for (const auto& [name, type] : types) {
    if (!declared.contains(name)) header += fmt::format("uniform {} {}; ", type.Name(), name);
  }
  ShaderSource source;
  source.Append(header, {.file = sketch.name}, /*stock=*/false);
  source.Append(text, {.file = sketch.name, .line = 1}, /*stock=*/false);
  source.Append(kEntryPoint, {.file = sketch.name}, /*stock=*/false);
  std::vector<ShaderSource::Edit> own_versions;
  for (const GlslDirective& directive : FindDirectives(source.text())) {
    if (directive.name == "version" && directive.whole.data() != source.text().data())
      own_versions.push_back({directive.whole});
  }
  source.Apply(own_versions);
  return source;
}

}  // namespace

Image DrawSketch(Device& device, const Sketch& sketch, Diagnostics& diagnostics) {
  const UniformValues values = {{"iTime", {sketch.seconds}},
                                {"iResolution", ToNumbers(glm::ivec3(sketch.size, 1))},
                                {"iForeground", {1, 1, 1, 1}},
                                {"iMouse", {0, 0, 0, 0}}};
  std::map<std::string, UniformType> types;
  for (const auto& [name, numbers] : values) types[name] = TypeByCount({.values = numbers});
  LoadedProgram loaded{.definition = {.fragment = FragmentStage(sketch, types), .listed_uniforms = values}};
  loaded.definition.vertex.Append(kVertexStage, {}, /*stock=*/true);
  loaded.program = device.Compile(loaded.definition, {});
  diagnostics.insert(loaded.program->diagnostics.begin(), loaded.program->diagnostics.end());

  // A uniform that the sketch never reads is known all the same.
  Generation rules{.uniform_blocks = {{}}};
  for (const Override& given : sketch.uniforms) {
    if (std::ranges::count(loaded.program->uniforms, given.member, &Program::Uniform::name) > 0) continue;
    rules.uniform_blocks.front().Append(given.member, TypeByCount(given));
  }
  CheckOverrides(sketch.uniforms, std::array{loaded.program.get()}, rules, diagnostics);

  const RenderTarget& target = device.MainTarget(sketch.size, rules.depth);
  target.ClearColor({0, 0, 0, 1});
  target.Bind();
  BoundProgram(device, rules, loaded, {.state = {.depth = DepthUse::kNone}, .overrides = sketch.uniforms})
      .DrawScreen(ScreenGeometry::kBareTriangle, sketch.size);
  return target.Read();
}

}  // namespace coreshot
