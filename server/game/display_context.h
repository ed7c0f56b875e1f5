#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <string_view>

#include "base/enum_array.h"

namespace coreshot {

// Where an item is shown. Each left hand comes just before its right hand.
enum class DisplayContext : std::uint8_t {
  kNone,
  kThirdPersonLeft,
  kThirdPersonRight,
  kFirstPersonLeft,
  kFirstPersonRight,
  kHead,
  kGui,
  kGround,
  kFixed,
  kOnShelf,
};

template <typename T>
using PerDisplayContext = EnumArray<DisplayContext, T, 10>;

inline constexpr PerDisplayContext<std::string_view> kDisplayContextNames = {"none",
                                                                             "thirdperson_lefthand",
                                                                             "thirdperson_righthand",
                                                                             "firstperson_lefthand",
                                                                             "firstperson_righthand",
                                                                             "head",
                                                                             "gui",
                                                                             "ground",
                                                                             "fixed",
                                                                             "on_shelf"};

constexpr std::optional<DisplayContext> ParseDisplayContext(std::string_view name) {
  for (std::size_t i = 0; i < kDisplayContextNames.values.size(); ++i) {
    if (kDisplayContextNames.values[i] == name) return static_cast<DisplayContext>(i);
  }
  return std::nullopt;
}

constexpr bool IsLeftHand(DisplayContext context) {
  return context == DisplayContext::kThirdPersonLeft || context == DisplayContext::kFirstPersonLeft;
}

}  // namespace coreshot
