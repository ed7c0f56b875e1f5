#pragma once

#include "coreshot/v1/coreshot.pb.h"
#include "render/world_renderer.h"

namespace coreshot {

// Places the camera as the request says or as suits the scene, has the scene read what that camera needs, and
// completes `shot` with the area, the dimension and the surroundings. Throws FilesNeeded.
void FrameShot(Shot& shot, const v1::RenderRequest& request, Scene& scene, const PackStack& stack, StageClock& clock,
               Diagnostics& diagnostics);

}  // namespace coreshot
