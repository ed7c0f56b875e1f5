#pragma once

#include <cstdint>

#include "base/enum_array.h"

namespace coreshot {

// The kinds of draw besides terrain and sky, in the order that they are drawn.
enum class RenderType : std::uint8_t {
  kSolid,
  kCutout,
  kCutoutNoCull,
  kHead,
  kEndPortal,
  kEndGateway,
  kBeaconBeam,
  kCutoutItem,
  kArmor,
  kTrim,
  kTranslucent,
  kPattern,
  kTranslucentBlock,
  kTranslucentItem,
  kTextBackground,
  kText,
  kTextOnSurface,
  kBeaconGlow,
  kSeeThroughBackground,
  kSeeThroughText,
  kParticle,
  kTranslucentParticle,
  kWeather,
  kGuiSprite,
  kGuiText,
};
template <typename T>
using PerRenderType = EnumArray<RenderType, T, static_cast<std::size_t>(RenderType::kGuiText) + 1>;

// What a glint lies on.
enum class Glint : std::uint8_t { kItem, kModel, kArmor };
template <typename T>
using PerGlint = EnumArray<Glint, T, 3>;

}  // namespace coreshot
