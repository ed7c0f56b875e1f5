#include "gl/exact_bytes.h"

#include <fmt/core.h>
#include <glad/gl.h>

#include <algorithm>
#include <array>

#include "pack/glsl_tokens.h"

namespace coreshot {
namespace {

// n / 255 is n * 0x010101 / 2^24, which is exact, and a remainder. A division would be compiled to the same
// multiplication that is being undone.
constexpr std::string_view kFunctions = R"(
vec4 coreshot_exact(vec4 read) {
    vec4 n = floor(read * 255.0 + 0.5);
    vec4 nearest = vec4(ivec4(n) * 0x010101) * (1.0 / 16777216.0) + n * 2.3374370e-10;
    return mix(read, nearest, equal(read, n * 0.003921568859));
}
ivec4 coreshot_exact(ivec4 read) { return read; }
uvec4 coreshot_exact(uvec4 read) { return read; }
float coreshot_exact(float read) { return read; })";

bool ReadsTexels(std::string_view function) {
  constexpr auto kNames = std::to_array<std::string_view>(
      {"texture", "textureLod", "textureGrad", "textureOffset", "textureLodOffset", "textureGradOffset", "textureProj",
       "textureProjLod", "textureGather", "texelFetch", "texelFetchOffset"});
  return std::ranges::count(kNames, function) > 0;
}

bool DeclaresColorAttribute(const std::vector<GlslToken>& tokens) {
  constexpr auto kDeclaration = std::to_array<std::string_view>({"in", "vec4", "Color", ";"});
  return !std::ranges::search(tokens, kDeclaration, {}, &GlslToken::text).empty();
}

}  // namespace

bool DriverMisreadsBytes() {
  return std::string_view(reinterpret_cast<const char*>(glGetString(GL_RENDERER))).starts_with("llvmpipe");
}

bool ReadBytesExactly(ShaderSource& source) {
  const std::vector<GlslToken> tokens = TokenizeGlsl(source.text());
  const bool has_color = DeclaresColorAttribute(tokens);
  std::vector<ShaderSource::Edit> edits;
  std::vector<bool> open_brackets;  // whether each belongs to a read
  for (std::size_t i = 1; i < tokens.size(); ++i) {
    const std::string_view text = tokens[i].text;
    const std::string_view before = tokens[i - 1].text;
    if (text == "(") {
      open_brackets.push_back(ReadsTexels(before));
      if (open_brackets.back()) edits.push_back({before, fmt::format("coreshot_exact({}", before)});
    } else if (text == ")" && !open_brackets.empty()) {
      if (open_brackets.back()) edits.push_back({text, "))"});
      open_brackets.pop_back();
    } else if (has_color && text == "Color" && before != "vec4" && before != ".") {
      edits.push_back({text, "coreshot_exact(Color)"});
    }
  }
  source.Apply(edits);

  std::string_view last_of_header;
  for (const GlslDirective& directive : FindDirectives(source.text())) {
    if (directive.name == "version" || directive.name == "extension") last_of_header = directive.whole;
  }
  if (edits.empty() || last_of_header.empty()) return false;
  source.Apply({{last_of_header, fmt::format("{}{}", last_of_header, kFunctions)}});
  return true;
}

}  // namespace coreshot
