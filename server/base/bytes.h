#pragma once

#include <bit>
#include <cstddef>
#include <cstdint>
#include <cstring>
#include <memory>
#include <string>
#include <string_view>
#include <utility>

#include "base/error.h"

namespace coreshot {

// Immutable bytes that keep their storage alive. Cheap to copy.
class Bytes {
 public:
  Bytes() = default;
  explicit Bytes(std::string text) {
    auto owner = std::make_shared<const std::string>(std::move(text));
    view_ = *owner;
    owner_ = std::move(owner);
  }
  // `owner` may be null for bytes of static duration.
  Bytes(std::shared_ptr<const void> owner, std::string_view view) : owner_(std::move(owner)), view_(view) {}

  [[nodiscard]] std::string_view view() const { return view_; }
  // `part` must lie inside view().
  [[nodiscard]] Bytes Share(std::string_view part) const { return {owner_, part}; }

 private:
  std::shared_ptr<const void> owner_;
  std::string_view view_;
};

static_assert(std::endian::native == std::endian::little);

template <typename T>
T LoadLittle(const char* at) {
  T value;
  std::memcpy(&value, at, sizeof value);
  return value;
}

template <typename T>
T LoadBig(const char* at) {
  if constexpr (sizeof(T) == 8) {
    return std::bit_cast<T>(__builtin_bswap64(LoadLittle<std::uint64_t>(at)));
  } else if constexpr (sizeof(T) == 4) {
    return std::bit_cast<T>(__builtin_bswap32(LoadLittle<std::uint32_t>(at)));
  } else if constexpr (sizeof(T) == 2) {
    return std::bit_cast<T>(__builtin_bswap16(LoadLittle<std::uint16_t>(at)));
  } else {
    return LoadLittle<T>(at);
  }
}

// Reads binary data front to back. Running past the end is an input error.
class ByteReader {
 public:
  explicit ByteReader(std::string_view data) : rest_(data) {}

  std::string_view Take(std::size_t count) {
    if (count > rest_.size()) FailInput("the data ends early (truncated?)");
    const std::string_view taken = rest_.substr(0, count);
    rest_.remove_prefix(count);
    return taken;
  }
  template <typename T>
  T Little() {
    return LoadLittle<T>(Take(sizeof(T)).begin());
  }
  template <typename T>
  T Big() {
    return LoadBig<T>(Take(sizeof(T)).begin());
  }
  [[nodiscard]] std::string_view rest() const { return rest_; }

 private:
  std::string_view rest_;
};

}  // namespace coreshot
