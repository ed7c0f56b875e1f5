#include <spng.h>

#include <cstdlib>
#include <memory>

#include "base/error.h"
#include "image/png.h"

namespace coreshot {

std::string EncodeGreyPng(std::span<const std::uint16_t> greys, int width, int height) {
  const std::unique_ptr<spng_ctx, decltype(&spng_ctx_free)> encoder(spng_ctx_new(SPNG_CTX_ENCODER), spng_ctx_free);
  spng_ihdr header{static_cast<std::uint32_t>(width), static_cast<std::uint32_t>(height), 16,
                   SPNG_COLOR_TYPE_GRAYSCALE};
  spng_set_option(encoder.get(), SPNG_ENCODE_TO_BUFFER, 1);
  spng_set_option(encoder.get(), SPNG_IMG_COMPRESSION_LEVEL, 1);
  spng_set_ihdr(encoder.get(), &header);
  int result = spng_encode_image(encoder.get(), greys.data(), greys.size_bytes(), SPNG_FMT_PNG, SPNG_ENCODE_FINALIZE);
  if (result != 0) FailSystem("cannot write a PNG: {}", spng_strerror(result));
  std::size_t size = 0;
  const std::unique_ptr<void, decltype(&std::free)> png(spng_get_png_buffer(encoder.get(), &size, &result), std::free);
  return {static_cast<const char*>(png.get()), size};
}

}  // namespace coreshot
