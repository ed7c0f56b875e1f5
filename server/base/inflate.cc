#include "base/inflate.h"

#include <libdeflate.h>

#include <algorithm>
#include <memory>

#include "base/limits.h"

namespace coreshot {

Bytes Inflate(std::string_view data, Wrapper wrapper, std::size_t likely_bytes, std::size_t most_bytes) {
  thread_local const std::unique_ptr<libdeflate_decompressor, decltype(&libdeflate_free_decompressor)> kDecompressor(
      libdeflate_alloc_decompressor(), libdeflate_free_decompressor);
  const auto decompress = wrapper == Wrapper::kRaw    ? libdeflate_deflate_decompress
                          : wrapper == Wrapper::kZlib ? libdeflate_zlib_decompress
                                                      : libdeflate_gzip_decompress;
  if (wrapper == Wrapper::kGzip && data.size() >= 4) likely_bytes = LoadLittle<std::uint32_t>(data.end() - 4);
  if (likely_bytes == 0) likely_bytes = data.size() * 24;
  constexpr std::size_t kBestDeflateRatio = 1032;
  const std::size_t most = std::min(most_bytes, (data.size() + 1) * kBestDeflateRatio);

  for (std::size_t capacity = std::min(likely_bytes + 1, most);; capacity = std::min(capacity * 16, most)) {
    // Not a string or a vector, which would touch every page of a generous guess.
    const std::shared_ptr<void> buffer(operator new(capacity), [](void* memory) { operator delete(memory); });
    std::size_t size = 0;
    const libdeflate_result result =
        decompress(kDecompressor.get(), data.data(), data.size(), buffer.get(), capacity, &size);
    if (result == LIBDEFLATE_SUCCESS) return {buffer, {static_cast<const char*>(buffer.get()), size}};
    if (result == LIBDEFLATE_INSUFFICIENT_SPACE && capacity == most_bytes) throw TooLarge(most_bytes);
    if (result != LIBDEFLATE_INSUFFICIENT_SPACE || capacity == most) {
      FailInput("the compressed data is truncated or damaged");
    }
  }
}

}  // namespace coreshot
