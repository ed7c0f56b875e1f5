#pragma once

#include <cstddef>
#include <cstdint>
#include <span>
#include <vector>

namespace coreshot {

struct Rgba {
  std::uint8_t r = 0;
  std::uint8_t g = 0;
  std::uint8_t b = 0;
  std::uint8_t a = 0;

  bool operator==(const Rgba&) const = default;
};

// From 0xAARRGGBB.
constexpr Rgba RgbaOf(std::uint32_t argb) {
  const auto byte = [&](int shift) { return static_cast<std::uint8_t>(argb >> shift); };
  return {byte(16), byte(8), byte(0), byte(24)};
}

// 8-bit RGBA with straight alpha, top row first.
class Image {
 public:
  Image() = default;
  Image(int width, int height, Rgba fill = {})
      : width_(width), height_(height), pixels_(static_cast<std::size_t>(width) * height, fill) {}

  [[nodiscard]] int width() const { return width_; }
  [[nodiscard]] int height() const { return height_; }
  [[nodiscard]] std::span<Rgba> pixels() { return pixels_; }
  [[nodiscard]] std::span<const Rgba> pixels() const { return pixels_; }
  [[nodiscard]] Rgba& At(int x, int y) { return pixels_[(static_cast<std::size_t>(y) * width_) + x]; }
  [[nodiscard]] const Rgba& At(int x, int y) const { return pixels_[(static_cast<std::size_t>(y) * width_) + x]; }

  // The rectangle must lie inside the image.
  [[nodiscard]] Image Crop(int left, int top, int width, int height) const;
  // Copies all of `part`, which must fit there.
  void Paste(const Image& part, int left, int top);
  // Each square of `factor` pixels becomes their mean, weighted by alpha. What is left over at the edges is dropped.
  [[nodiscard]] Image Shrink(int factor) const;
  // Puts `behind` behind each pixel.
  void Underlay(Rgba behind);
  // Larger by `margin` on each side, the edge pixels repeated outwards.
  [[nodiscard]] Image Extend(int margin) const;

  bool operator==(const Image&) const = default;

 private:
  int width_ = 0;
  int height_ = 0;
  std::vector<Rgba> pixels_;
};

}  // namespace coreshot
