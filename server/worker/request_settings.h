#pragma once

#include <optional>

#include "coreshot/v1/coreshot.pb.h"
#include "render/world_renderer.h"
#include "worker/request_files.h"

namespace coreshot {

// All of a shot that the request alone decides, checked against the ranges in the proto: not yet the version, the
// camera's place, the dimension or the surroundings.
Shot ReadShot(const v1::RenderRequest& request, const RequestFiles& files);
void CheckCamera(const v1::Camera& camera);
DisplayContext ReadDisplayContext(v1::DisplayContext context);

std::optional<Dimension> ReadDimension(v1::Dimension dimension);

// An input error unless `value` is from `least` to `most`.
template <typename T>
T InRange(std::string_view what, T value, std::type_identity_t<T> least, std::type_identity_t<T> most) {
  if (value >= least && value <= most) return value;
  FailInput("{} must be from {} to {}, not {}", what, least, most, value);
}

}  // namespace coreshot
