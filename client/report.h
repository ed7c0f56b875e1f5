#pragma once

#include <string>

#include "coreshot/v1/coreshot.pb.h"

namespace coreshot {

// "path:line: error: message". The pack is named where the path alone might not tell it.
std::string FormatDiagnostic(const v1::Diagnostic& diagnostic, bool several_packs);

// One line of protobuf JSON with the proto's own field names and with default values, without the image.
std::string FormatJson(v1::RenderResponse response);

}  // namespace coreshot
