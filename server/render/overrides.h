#pragma once

#include <span>

#include "base/diagnostics.h"
#include "game/override.h"
#include "gl/program.h"

namespace coreshot {

// Says whether the program has that uniform. One that does not fit its type there is an input error.
bool CheckOverride(const Override& given, const Program& program);

// Each override must name a uniform of one of the programs or of the version, and fit its type in all of them;
// anything else is an input error.
void CheckOverrides(std::span<const Override> overrides, std::span<const Program* const> programs,
                    const Generation& rules, Diagnostics& diagnostics);

}  // namespace coreshot
