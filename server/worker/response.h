#pragma once

#include "coreshot/v1/coreshot.pb.h"
#include "render/world_renderer.h"

namespace coreshot {

v1::Frame DescribeFrame(const GameVersion& version, const Picture& picture);

// Adds the diagnostics, and settles the outcome: any error takes the picture away.
void Conclude(v1::RenderResponse& response, const Diagnostics& diagnostics, bool strict);

v1::StageTimes DescribeTimes(StageClock& clock);

}  // namespace coreshot
