#pragma once

#include "game/version.h"
#include "pack/pack_stack.h"
#include "pack/shader_source.h"

namespace coreshot {

// Reads the stage that `file` holds at `path` of the stack, and resolves its imports as that version does.
// Throws PackFailure.
ShaderSource LoadShader(const PackStack& stack, const PackFile& file, const std::string& path, const Defines& defines,
                        ShaderDialect dialect, Diagnostics& diagnostics);

}  // namespace coreshot
