#pragma once

#include <cstdint>
#include <glm/common.hpp>
#include <glm/vec3.hpp>

#include "base/json.h"

namespace coreshot {

// 0xRRGGBB as three numbers from 0 to 255.
constexpr glm::ivec3 Channels255(std::uint32_t rgb) { return {(rgb >> 16) & 255, (rgb >> 8) & 255, rgb & 255}; }

// 0xRRGGBB as three numbers from 0 to 1.
inline glm::vec3 UnitColor(std::uint32_t rgb) { return glm::vec3(Channels255(rgb)) / 255.0F; }

// Rounds down to 8 bits, as the game does whenever it keeps a colour in an integer.
inline glm::vec3 Quantize(glm::vec3 color) {
  constexpr float kRoundingError = 1e-3F;  // so that a colour of 8 bits stays what it is
  return glm::floor(glm::clamp(color, 0.0F, 1.0F) * 255.0F + kRoundingError) / 255.0F;
}

// 0xAARRGGBB from an integer, "#rrggbb", "#aarrggbb", or a list of 3 or 4 fractions with alpha last.
std::uint32_t ReadColor(const Json& json);

}  // namespace coreshot
