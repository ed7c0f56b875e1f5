#include "world/packed.h"

#include <algorithm>
#include <array>

#include "base/bytes.h"

namespace coreshot {
namespace {

// The width is a template argument so that the inner loop unrolls: this is most of the cost of reading a world.
template <int kBits>
void UnpackPadded(const char* longs, std::size_t first, std::span<std::uint16_t> out) {
  constexpr std::size_t kPerLong = 64 / kBits;
  const auto unpack = [&](std::size_t at, std::size_t count) {
    auto word = LoadBig<std::uint64_t>(longs + ((first + at) / kPerLong * 8)) >> ((first + at) % kPerLong * kBits);
    for (std::size_t i = at; i < at + count; ++i, word >>= kBits) out[i] = word & ((1U << kBits) - 1);
  };
  std::size_t at = std::min(out.size(), (kPerLong - (first % kPerLong)) % kPerLong);
  if (at > 0) unpack(0, at);
  for (; at + kPerLong <= out.size(); at += kPerLong) unpack(at, kPerLong);
  if (at < out.size()) unpack(at, out.size() - at);
}

void UnpackStraddling(const char* longs, int bits, std::size_t first, std::span<std::uint16_t> out) {
  std::size_t position = first * bits;
  for (std::uint16_t& index : out) {
    const char* const word = longs + (position / 64 * 8);
    const std::size_t shift = position % 64;
    std::uint64_t value = LoadBig<std::uint64_t>(word) >> shift;
    if (shift + bits > 64) value |= LoadBig<std::uint64_t>(word + 8) << (64 - shift);
    index = value & ((1U << bits) - 1);
    position += bits;
  }
}

constexpr int kMostBits = 16;

}  // namespace

void PackedIndices::ExpectCount(std::size_t count, std::string_view name) const {
  if (bits > kMostBits) FailInput("\"{}\" has a palette of more than {}", name, 1 << kMostBits);
  const std::size_t needed = straddle ? ((count * bits) + 63) / 64 : (count + (64 / bits) - 1) / (64 / bits);
  if (longs.size() != 8 * needed)
    FailInput("\"{}\" has {} longs, where its palette needs {}", name, longs.size() / 8, needed);
}

void PackedIndices::Read(std::size_t first, std::span<const std::uint16_t> ids, std::span<std::uint16_t> out) const {
  constexpr auto kPadded = []<int... kLess>(std::integer_sequence<int, kLess...>) {
    return std::array{&UnpackPadded<kLess + 1>...};
  }(std::make_integer_sequence<int, kMostBits>());
  straddle ? UnpackStraddling(longs.begin(), bits, first, out) : kPadded[bits - 1](longs.begin(), first, out);
  std::uint16_t highest = 0;
  for (const std::uint16_t index : out) highest = std::max(highest, index);
  if (highest >= ids.size()) FailInput("the data has an index beyond its palette");
  for (std::uint16_t& cell : out) cell = ids[cell];
}

}  // namespace coreshot
