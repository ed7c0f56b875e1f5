#pragma once

#include <optional>

#include "base/error.h"
#include "coreshot/v1/coreshot.pb.h"
#include "game/frame.h"
#include "game/override.h"
#include "game/resource_id.h"

// The parts of a request that name no file, checked against the ranges in the proto.
namespace coreshot {

// An input error unless `value` is from `least` to `most`.
template <typename T>
T InRange(std::string_view what, T value, std::type_identity_t<T> least, std::type_identity_t<T> most) {
  if (value >= least && value <= most) return value;
  FailInput("{} must be from {} to {}, not {}", what, least, most, value);
}

// The newest for an empty name.
const GameVersion& ReadGameVersion(const std::string& name);
int ReadSupersample(const v1::Output& output);
// The size before any scaling down, the video settings and the environment. It checks the camera.
FrameSetup ReadSetup(const v1::RenderRequest& request);
std::vector<Override> ReadOverrides(const v1::RenderRequest& request);
std::optional<Dimension> ReadDimension(v1::Dimension dimension);
// The scene's, else the usual one of the dimension.
ResourceId ReadDefaultBiome(const v1::Scene& scene, Dimension dimension);
[[noreturn]] void FailUnknownBiome(const ResourceId& biome);

}  // namespace coreshot
