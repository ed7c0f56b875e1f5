#pragma once

#include <span>
#include <string>
#include <vector>

#include "base/diagnostics.h"
#include "game/version.h"
#include "gl/program.h"

namespace coreshot {

// A value that the user puts in place of the game's.
struct Override {
  std::string block;  // empty for whichever has the member, and for a loose uniform
  std::string member;
  Numbers values;

  // From "Member" or "Block.Member".
  static Override Parse(std::string_view name, Numbers values);

  [[nodiscard]] bool Names(std::string_view block_name, std::string_view member_name) const;
  [[nodiscard]] std::string FullName() const { return block.empty() ? member : block + "." + member; }
};

// The last that names the uniform, or null.
const Override* FindOverride(std::span<const Override> overrides, std::string_view block, std::string_view member);

// Says whether the program has that uniform. One that does not fit its type there is an input error.
bool CheckOverride(const Override& given, const Program& program);

// Each override must name a uniform of one of the programs or of the version, and fit its type in all of them;
// anything else is an input error.
void CheckOverrides(std::span<const Override> overrides, std::span<const Program* const> programs,
                    const Generation& rules, Diagnostics& diagnostics);

}  // namespace coreshot
