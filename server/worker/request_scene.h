#pragma once

#include <memory>

#include "worker/request_files.h"
#include "world/scene.h"

namespace coreshot {

bool IsDemo(const v1::Scene& scene);

// Reads a structure whole, or opens a saved world. Throws FilesNeeded.
std::unique_ptr<Scene> ReadScene(const v1::RenderRequest& request, const RequestFiles& files,
                                 const std::shared_ptr<Resources>& resources, StageClock& clock);

}  // namespace coreshot
