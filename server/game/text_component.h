#pragma once

#include <cstdint>
#include <functional>
#include <optional>
#include <string>
#include <vector>

#include "base/json.h"
#include "game/resource_id.h"
#include "game/version.h"

namespace coreshot {

struct TextStyle {
  std::optional<std::uint32_t> color;         // 0xRRGGBB
  std::optional<std::uint32_t> shadow_color;  // 0xAARRGGBB
  bool bold = false;
  bool italic = false;
  bool underlined = false;
  bool strikethrough = false;
  bool obfuscated = false;
  ResourceId font{"default"};
};

struct TextRun {
  std::u32string text;
  TextStyle style;
};

using StyledText = std::vector<TextRun>;
using Translate = std::function<std::optional<std::string>(const std::string& key)>;

// Flattens a text component, with its formatting codes. What only a running game knows (scores, selectors, NBT) is
// left out, as it is before a server has resolved it.
StyledText ReadText(const Json& component, TextSyntax syntax, const Translate& translate);

}  // namespace coreshot
