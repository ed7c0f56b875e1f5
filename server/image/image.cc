#include "image/image.h"

#include <algorithm>
#include <array>

namespace coreshot {
namespace {

// A sum of colours, weighted by their alpha.
class Mixture {
 public:
  void Add(Rgba color, std::uint64_t weight) {
    weight *= color.a;
    sums_ = {sums_[0] + (weight * color.r), sums_[1] + (weight * color.g), sums_[2] + (weight * color.b),
             sums_[3] + weight};
  }

  // `whole` is the sum of weights at which opaque colours stay opaque.
  [[nodiscard]] Rgba Over(std::uint64_t whole) const {
    const auto ratio = [](std::uint64_t sum, std::uint64_t count) {
      return static_cast<std::uint8_t>((sum + (count / 2)) / count);
    };
    const std::uint64_t alpha = sums_[3];
    return alpha == 0
               ? Rgba()
               : Rgba{ratio(sums_[0], alpha), ratio(sums_[1], alpha), ratio(sums_[2], alpha), ratio(alpha, whole)};
  }

 private:
  std::array<std::uint64_t, 4> sums_{};
};

}  // namespace

Image Image::Crop(int left, int top, int width, int height) const {
  Image part(width, height);
  for (int y = 0; y < height; ++y) std::copy_n(&At(left, top + y), width, &part.At(0, y));
  return part;
}

Image Image::Extend(int margin) const {
  Image extended(width_ + (2 * margin), height_ + (2 * margin));
  for (int y = 0; y < extended.height_; ++y) {
    const Rgba* const row = &At(0, std::clamp(y - margin, 0, height_ - 1));
    Rgba* const middle = std::fill_n(&extended.At(0, y), margin, row[0]);
    std::fill_n(std::copy_n(row, width_, middle), margin, row[width_ - 1]);
  }
  return extended;
}

void Image::Paste(const Image& part, int left, int top) {
  for (int y = 0; y < part.height_; ++y) std::copy_n(&part.At(0, y), part.width_, &At(left, top + y));
}

Image Image::Shrink(int factor) const {
  Image small(width_ / factor, height_ / factor);
  for (int y = 0; y < small.height_; ++y) {
    for (int x = 0; x < small.width_; ++x) {
      Mixture mixture;
      for (int i = 0; i < factor * factor; ++i)
        mixture.Add(At((x * factor) + (i % factor), (y * factor) + (i / factor)), 1);
      small.At(x, y) = mixture.Over(factor * factor);
    }
  }
  return small;
}

void Image::Underlay(Rgba behind) {
  for (Rgba& pixel : pixels_) {
    if (pixel.a == 255) continue;
    Mixture mixture;
    mixture.Add(pixel, 255);
    mixture.Add(behind, 255 - pixel.a);
    pixel = mixture.Over(255);
  }
}

}  // namespace coreshot
