#pragma once

#include "coreshot/v1/coreshot.pb.h"
#include "render/world_renderer.h"

namespace coreshot {

// Checks what the request asks to have inspected, and has `shot` gather it.
void PrepareInspection(Shot& shot, const v1::RenderRequest& request);

// Adds the pixels, but for their colours, and the extra images.
void DescribeInspection(v1::RenderResponse& response, const v1::Inspection& wanted, const Picture& picture,
                        const Shot& shot, const LoadedScene& loaded, Diagnostics& diagnostics);

}  // namespace coreshot
