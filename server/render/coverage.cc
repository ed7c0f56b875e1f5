#include "render/coverage.h"

#include <algorithm>
#include <cstring>

namespace coreshot::coverage {

void AddLayer(Image& shown, const Image& layer) {
  std::ranges::transform(shown.pixels(), layer.pixels(), shown.pixels().begin(), [](Rgba behind, Rgba front) {
    behind.a = (behind.a * (255 - front.a) + 127) / 255;
    return behind;
  });
}

void Apply(Image& image) {
  // Nearly all pixels are opaque or empty, and for those this loop has no branch.
  std::uint32_t partial = 0;
  for (Rgba& pixel : image.pixels()) {
    std::uint32_t word = 0;
    std::memcpy(&word, &pixel, sizeof word);
    word ^= 0xFF000000;
    partial |= ((word >> 24) + 1) & 0xFE;
    word = word >> 24 == 0 ? 0 : word;
    std::memcpy(static_cast<void*>(&pixel), &word, sizeof word);
  }
  for (Rgba& pixel : partial == 0 ? std::span<Rgba>() : image.pixels()) {
    const int alpha = pixel.a;
    if (alpha == 0 || alpha == 255) continue;
    for (std::uint8_t* value : {&pixel.r, &pixel.g, &pixel.b})
      *value = std::min(255, (255 * *value + alpha / 2) / alpha);
  }
}

}  // namespace coreshot::coverage
