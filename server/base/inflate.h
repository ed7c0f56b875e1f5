#pragma once

#include <cstddef>
#include <cstdint>
#include <string_view>

#include "base/bytes.h"
#include "base/limits.h"

namespace coreshot {

enum class Wrapper : std::uint8_t { kRaw, kZlib, kGzip };

inline bool IsGzip(std::string_view data) { return data.starts_with("\x1f\x8b"); }

// Decompresses a whole DEFLATE stream. `likely_bytes` is only a first guess at the size. Throws TooLarge.
Bytes Inflate(std::string_view data, Wrapper wrapper, std::size_t likely_bytes = 0,
              std::size_t most_bytes = limits::kInflatedBytes);

}  // namespace coreshot
