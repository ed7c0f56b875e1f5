#pragma once

#include "api/read_camera.h"
#include "api/read_settings.h"
#include "coreshot/v1/coreshot.pb.h"
#include "render/world_renderer.h"
#include "worker/request_files.h"

namespace coreshot {

// All of a shot that the request alone decides, checked against the ranges in the proto: not yet the version, the
// camera's place, the dimension or the surroundings.
Shot ReadShot(const v1::RenderRequest& request, const RequestFiles& files);
DisplayContext ReadDisplayContext(v1::DisplayContext context);

}  // namespace coreshot
