#include "image/image.h"

#include <algorithm>

namespace coreshot {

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

}  // namespace coreshot
