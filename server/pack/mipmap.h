#pragma once

#include <cstdint>
#include <vector>

#include "image/image.h"

namespace coreshot {

enum class MipmapStrategy : std::uint8_t {
  kGammaMean,  // the only one before 1.21.11
  kAuto,
  kMean,
  kCutout,
  kStrictCutout,
  kDarkCutout,
};

struct MipmapRecipe {
  MipmapStrategy strategy = MipmapStrategy::kAuto;
  float alpha_cutoff_bias = 0;
  bool recolor_hidden_texels = true;
};

// Level 0, whose transparent texels may be given a colour, and `extra_levels` halvings of it.
std::vector<Image> MakeMipmaps(Image image, int extra_levels, MipmapRecipe recipe);

}  // namespace coreshot
