#pragma once

#include <cstdint>
#include <string>
#include <string_view>

#include "image/image.h"

namespace coreshot {

// Any colour type, depth and interlacing. Like the game, ignores checksums and gamma.
Image DecodePng(std::string_view data);

enum class Channels : std::uint8_t { kRgb = 3, kRgba = 4 };

// Made for speed rather than size. The bytes do not depend on the number of threads.
std::string EncodePng(const Image& image, Channels channels);
// 16 bits a pixel.
std::string EncodeGreyPng(std::span<const std::uint16_t> greys, int width, int height);

}  // namespace coreshot
