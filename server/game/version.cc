#include "game/version.h"

#include <fmt/core.h>

#include <algorithm>

namespace coreshot {

const BlockLayout* Generation::FindBlock(std::string_view name) const {
  const auto found = std::ranges::find(uniform_blocks, name, &BlockLayout::name);
  return found == uniform_blocks.end() ? nullptr : &*found;
}

const BlockMember* Generation::FindUniform(std::string_view name) const {
  for (const BlockLayout& block : uniform_blocks) {
    if (const BlockMember* const member = block.Find(name)) return member;
  }
  return nullptr;
}

const GameVersion* FindGameVersion(std::string_view name) {
  const auto versions = GameVersions();
  const auto found = std::ranges::find(versions, name, &GameVersion::name);
  return found == versions.end() ? nullptr : &*found;
}

std::string SupportedVersions() {
  return fmt::format("{} to {}", GameVersions().front().name, GameVersions().back().name);
}

}  // namespace coreshot
