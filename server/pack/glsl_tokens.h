#pragma once

#include <cstdint>
#include <string_view>
#include <vector>

namespace coreshot {

struct GlslToken {
  enum class Kind : std::uint8_t { kName, kNumber, kSymbol };

  Kind kind = Kind::kSymbol;
  std::string_view text;  // inside the source; a symbol is one character
  bool starts_line = false;
};

// The preprocessing tokens of a source, without white space and comments. Macros stay unexpanded.
std::vector<GlslToken> TokenizeGlsl(std::string_view source);

// A line that starts with #.
struct GlslDirective {
  std::string_view name;
  std::string_view argument;  // from the first token after the name to the last on the line
  std::string_view whole;
};

std::vector<GlslDirective> FindDirectives(std::string_view source);

}  // namespace coreshot
