#pragma once

#include <cstdint>
#include <span>
#include <string_view>

namespace coreshot {

// Indices packed into big-endian longs from the low bits up.
struct PackedIndices {
  std::string_view longs;
  int bits = 1;
  // Whether an index may begin in one long and end in the next, as until 1.15 and in Litematica's files.
  bool straddle = false;

  // An input error unless there are as many longs as `count` indices need.
  void ExpectCount(std::size_t count, std::string_view name) const;
  // Fills `out` with the ids that the indices from `first` on stand for. An index beyond `ids` is an input error.
  void Read(std::size_t first, std::span<const std::uint16_t> ids, std::span<std::uint16_t> out) const;
};

}  // namespace coreshot
