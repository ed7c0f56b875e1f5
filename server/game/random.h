#pragma once

#include <cmath>
#include <cstdint>
#include <glm/vec3.hpp>
#include <numbers>

namespace coreshot {

// The linear congruential generator that the specification of java.util.Random defines.
class JavaRandom {
 public:
  explicit JavaRandom(std::int64_t seed) : state_((static_cast<std::uint64_t>(seed) ^ kMultiplier) & kMask) {}

  // 0 to bound - 1; `bound` is positive.
  int NextInt(int bound) {
    if ((bound & (bound - 1)) == 0) return static_cast<int>((std::int64_t{bound} * Next(31)) >> 31);
    while (true) {
      const int bits = Next(31);
      const int value = bits % bound;
      if (std::int64_t{bits} - value + (bound - 1) <= INT32_MAX) return value;
    }
  }
  std::int64_t NextLong() {
    const auto high = static_cast<std::uint64_t>(std::int64_t{Next(32)}) << 32;
    return static_cast<std::int64_t>(high + Next(32));
  }
  float NextFloat() { return static_cast<float>(Next(24)) * 0x1p-24F; }
  double NextDouble() {
    const std::int64_t high = std::int64_t{Next(26)} << 27;
    return static_cast<double>(high + Next(27)) * 0x1p-53;
  }

  // Of the standard normal distribution, though not the numbers that Java gives.
  double NextGaussian() {
    const double radius = std::sqrt(-2 * std::log(1 - NextDouble()));
    return radius * std::cos(2 * std::numbers::pi * NextDouble());
  }

 private:
  static constexpr std::uint64_t kMultiplier = 0x5DEECE66D;
  static constexpr std::uint64_t kMask = (std::uint64_t{1} << 48) - 1;

  std::int32_t Next(int bits) {
    state_ = (state_ * kMultiplier + 11) & kMask;
    return static_cast<std::int32_t>(state_ >> (48 - bits));
  }

  std::uint64_t state_;
};

// What a block's choice of model and its offset are drawn from.
constexpr std::int64_t PositionSeed(glm::ivec3 position) {
  const auto x_term = static_cast<std::int32_t>(static_cast<std::uint32_t>(position.x) * 3129871U);
  const auto mixed = static_cast<std::uint64_t>(x_term ^ (std::int64_t{position.z} * 116129781) ^ position.y);
  return static_cast<std::int64_t>((mixed * mixed * 42317861) + (mixed * 11)) >> 16;
}

}  // namespace coreshot
