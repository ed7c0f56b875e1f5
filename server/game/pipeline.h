#pragma once

#include <array>
#include <cstdint>
#include <map>
#include <optional>
#include <string>
#include <vector>

#include "base/enum_array.h"

namespace coreshot {

// Terrain layers, in the order they are drawn.
enum class Layer : std::uint8_t { kSolid, kCutoutMipped, kCutout, kTranslucent, kTripwire };
inline constexpr std::array kLayers = {Layer::kSolid, Layer::kCutoutMipped, Layer::kCutout, Layer::kTranslucent,
                                       Layer::kTripwire};
template <typename T>
using PerLayer = EnumArray<Layer, T, kLayers.size()>;

enum class Attribute : std::uint8_t { kPosition, kColor, kUv0, kUv1, kUv2, kNormal };
// The i-th attribute is bound to location i.
using VertexFormat = std::vector<Attribute>;

enum class BlendFactor : std::uint8_t {
  kZero,
  kOne,
  kSourceColor,
  kOneMinusSourceColor,
  kDestinationColor,
  kOneMinusDestinationColor,
  kSourceAlpha,
  kOneMinusSourceAlpha,
  kDestinationAlpha,
  kOneMinusDestinationAlpha,
};
enum class BlendEquation : std::uint8_t { kAdd, kSubtract, kReverseSubtract, kMin, kMax };

struct Blend {
  BlendFactor source_color = BlendFactor::kOne;
  BlendFactor destination_color = BlendFactor::kZero;
  BlendFactor source_alpha = BlendFactor::kOne;
  BlendFactor destination_alpha = BlendFactor::kZero;
  BlendEquation equation = BlendEquation::kAdd;

  bool operator==(const Blend&) const = default;
};

inline constexpr Blend kNoBlend;
inline constexpr Blend kTranslucentBlend{BlendFactor::kSourceAlpha, BlendFactor::kOneMinusSourceAlpha,
                                         BlendFactor::kOne, BlendFactor::kOneMinusSourceAlpha};
inline constexpr Blend kOverlayBlend{BlendFactor::kSourceAlpha, BlendFactor::kOne};

enum class DepthUse : std::uint8_t { kNone, kTest, kTestAndWrite, kEqual };

struct DrawState {
  Blend blend;
  DepthUse depth = DepthUse::kTestAndWrite;
  bool cull_back_faces = true;
  bool write_color = true;
  bool polygon_offset = false;  // toward the camera
};

enum class Filter : std::uint8_t { kNearest, kNearestMipmapped, kLinear, kLinearMipmapped };
enum class Wrap : std::uint8_t { kClamp, kRepeat };

struct Sampling {
  Filter filter = Filter::kNearest;
  Wrap wrap = Wrap::kClamp;
};

// Macro name to replacement text, which is empty for a flag.
using Defines = std::map<std::string, std::string>;

// Where a draw goes under improved transparency.
enum class DrawTarget : std::uint8_t { kMain, kItemEntity, kParticles, kWeather };

// One kind of draw, as the game sets it up.
struct Pipeline {
  // Where a version has program JSON, that file names the stages and the defines. Otherwise the stages are
  // `program` too, unless `vertex_stage` is set.
  std::string program;
  std::string vertex_stage;
  Defines defines;
  VertexFormat format;
  DrawState state;
  std::vector<std::string> samplers;
  Sampling sampling;  // of Sampler0
  DrawTarget target = DrawTarget::kMain;
  bool sorted = false;          // far to near
  bool pulled_forward = false;  // by ModelViewMat, so that it wins over what it lies on
};

}  // namespace coreshot
