#pragma once

#include "game/pipeline.h"
#include "image/image.h"

// A picture with a transparent background. The game leaves junk in alpha, so while such a frame is drawn its alpha
// holds how much of the background still shows: 1 after the clear, 0 under any opaque surface.
namespace coreshot::coverage {

inline constexpr Blend kOpaque{.source_alpha = BlendFactor::kZero};
inline constexpr Blend kTranslucent{BlendFactor::kSourceAlpha, BlendFactor::kOneMinusSourceAlpha, BlendFactor::kZero,
                                    BlendFactor::kOneMinusSourceAlpha};

// In place of the blend of a draw. A glint's leaves alpha alone as it is.
constexpr Blend For(const Blend& blend) {
  return blend == kNoBlend ? kOpaque : blend.source_color == BlendFactor::kSourceAlpha ? kTranslucent : blend;
}

// Accounts for a layer that was drawn into a target of its own, with ordinary alpha.
void AddLayer(Image& shown, const Image& layer);

// Gives a picture that was drawn over black straight alpha.
void Apply(Image& image);

}  // namespace coreshot::coverage
