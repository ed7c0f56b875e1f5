#include "game/color.h"

#include <absl/strings/numbers.h>

#include <algorithm>

namespace coreshot {

std::uint32_t ReadColor(const Json& json) {
  std::uint32_t color = 0;
  if (json.IsString()) {
    const std::string text = json.String();
    if (!text.starts_with('#') || !absl::SimpleHexAtoi(text.substr(1), &color)) json.Expected("a colour");
    return color;
  }
  if (!json.IsArray())
    return json.Number() > INT32_MAX && json.Number() <= UINT32_MAX ? static_cast<std::uint32_t>(json.Number())
                                                                    : json.Int();
  std::vector<double> parts = json.Numbers(json.Items().size() == 3 ? 3 : 4);
  parts.resize(4, 1);
  for (const int i : {3, 0, 1, 2}) color = color << 8 | static_cast<int>(std::clamp(parts[i], 0.0, 1.0) * 255);
  return color;
}

}  // namespace coreshot
