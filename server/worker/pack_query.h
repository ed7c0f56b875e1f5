#pragma once

#include "api/camera_query.h"
#include "worker/stack_cache.h"

namespace coreshot {

// Adds to a query's answer where the stack's terrain shader puts its points, and the camera that this amounts to.
// Throws PackFailure.
void AddPacksCamera(v1::QueryCameraResponse& response, const CameraQuery& query, Device& device, const OpenStack& open,
                    Diagnostics& diagnostics);

}  // namespace coreshot
