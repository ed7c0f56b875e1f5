#pragma once

#include "image/image.h"

namespace coreshot {

// How far two images of one size are apart. A pixel's distance is that of its worst channel, 0 to 255.
struct Difference {
  int worst = 0;
  int worst_x = 0;
  int worst_y = 0;
  double mean = 0;
  double share_over_threshold = 0;
  Image picture;  // black where they agree, brighter red the more they differ
};

Difference Compare(const Image& expected, const Image& actual, int threshold);

}  // namespace coreshot
