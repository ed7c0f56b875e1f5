#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "world/fill.h"

namespace coreshot {

struct FunctionFile {
  std::string name;
  Bytes content;
  glm::ivec3 origin{0};  // what ~ and ^ are relative to
};

// The setblock and fill commands of a .mcfunction. Each other command is named in a warning; a mistake in one of
// these two is an input error with its line.
std::vector<Fill> ReadFunction(const FunctionFile& file, Palette& palette, const BlockLibrary& blocks,
                               Diagnostics& diagnostics);

}  // namespace coreshot
