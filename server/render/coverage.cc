#include "render/coverage.h"

#include <algorithm>

namespace coreshot::coverage {

void AddLayer(Image& shown, const Image& layer) {
  std::ranges::transform(shown.pixels(), layer.pixels(), shown.pixels().begin(), [](Rgba behind, Rgba front) {
    behind.a = (behind.a * (255 - front.a) + 127) / 255;
    return behind;
  });
}

void Apply(Image& image) {
  std::ranges::transform(image.pixels(), image.pixels().begin(), [](Rgba color) {
    const int alpha = 255 - color.a;
    if (alpha == 0) return Rgba{};
    if (alpha == 255) return Rgba{color.r, color.g, color.b, 255};
    const auto straight = [&](int value) {
      return static_cast<std::uint8_t>(std::min(255, (255 * value + alpha / 2) / alpha));
    };
    return Rgba{straight(color.r), straight(color.g), straight(color.b), static_cast<std::uint8_t>(alpha)};
  });
}

}  // namespace coreshot::coverage
