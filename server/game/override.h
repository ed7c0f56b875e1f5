#pragma once

#include <span>
#include <string>
#include <vector>

#include "game/version.h"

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

  // An input error unless the values fit an array of that type.
  void CheckType(UniformType type, int elements) const;
  // Says whether the version has such a uniform. If it does, the values must fit it.
  [[nodiscard]] bool CheckAgainst(const Generation& rules) const;
  // The input error for a name that is none of `names`.
  [[noreturn]] void FailUnknown(std::vector<std::string> names) const;
};

// The last that names the uniform, or null.
const Override* FindOverride(std::span<const Override> overrides, std::string_view block, std::string_view member);

BlockWords PackBlock(const BlockLayout& layout, const UniformValues& values, std::span<const Override> overrides);

// Every uniform of the version, as a terrain shader would read it from the bytes.
UniformValues AsGiven(const Generation& rules, const UniformValues& values, std::span<const Override> overrides);

}  // namespace coreshot
