#include "pack/glsl_tokens.h"

#include <absl/strings/ascii.h>

#include <algorithm>

namespace coreshot {
namespace {

bool IsNamePart(char c) { return absl::ascii_isalnum(c) || c == '_'; }

// Of the white space, comment or line continuation that `text` starts with; 0 when it starts with a token.
std::size_t GapLength(std::string_view text) {
  if (text.starts_with("//")) return std::min(text.find('\n'), text.size());
  if (text.starts_with("/*")) return std::min(text.find("*/", 2), text.size() - 2) + 2;
  if (text.starts_with("\\\n")) return 2;
  if (text.starts_with("\\\r\n")) return 3;
  return absl::ascii_isspace(text.front()) ? 1 : 0;
}

GlslToken ReadToken(std::string_view text) {
  using enum GlslToken::Kind;
  const bool number =
      absl::ascii_isdigit(text[0]) || (text.size() > 1 && text[0] == '.' && absl::ascii_isdigit(text[1]));
  if (!number && !IsNamePart(text[0])) return {kSymbol, text.substr(0, 1)};
  const bool decimal = number && !text.starts_with("0x") && !text.starts_with("0X");
  std::size_t length = 1;
  for (; length < text.size(); ++length) {
    const char c = text[length];
    const bool exponent_sign = (c == '+' || c == '-') && absl::ascii_tolower(text[length - 1]) == 'e';
    if (!IsNamePart(c) && (!decimal || (c != '.' && !exponent_sign))) break;
  }
  return {number ? kNumber : kName, text.substr(0, length)};
}

}  // namespace

std::vector<GlslToken> TokenizeGlsl(std::string_view source) {
  std::vector<GlslToken> tokens;
  bool starts_line = true;
  while (!source.empty()) {
    if (const std::size_t gap = GapLength(source); gap > 0) {
      starts_line |= source.front() == '\n';
      source.remove_prefix(gap);
      continue;
    }
    GlslToken& token = tokens.emplace_back(ReadToken(source));
    token.starts_line = starts_line;
    starts_line = false;
    source.remove_prefix(token.text.size());
  }
  return tokens;
}

std::vector<GlslDirective> FindDirectives(std::string_view source) {
  const std::vector<GlslToken> tokens = TokenizeGlsl(source);
  std::vector<GlslDirective> directives;
  for (auto hash = tokens.begin(); hash != tokens.end();) {
    const auto end = std::find_if(hash + 1, tokens.end(), [](const GlslToken& token) { return token.starts_line; });
    if (hash->text == "#" && end - hash >= 2) {
      const char* const last = (end - 1)->text.end();
      directives.push_back({.name = hash[1].text,
                            .argument = {end - hash > 2 ? hash[2].text.begin() : last, last},
                            .whole = {hash->text.begin(), last}});
    }
    hash = end;
  }
  return directives;
}

}  // namespace coreshot
