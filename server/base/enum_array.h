#pragma once

#include <array>
#include <cstddef>

namespace coreshot {

// An array indexed by an enum whose values are 0 to kSize - 1.
template <typename Enum, typename T, std::size_t kSize>
struct EnumArray {
  std::array<T, kSize> values;

  constexpr T& operator[](Enum key) { return values[static_cast<std::size_t>(key)]; }
  constexpr const T& operator[](Enum key) const { return values[static_cast<std::size_t>(key)]; }
};

}  // namespace coreshot
