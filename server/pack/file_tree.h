#pragma once

#include <algorithm>
#include <cstddef>
#include <optional>
#include <string_view>
#include <vector>

#include "base/bytes.h"

namespace coreshot {

// Files by relative path: an archive, or a manifest of blobs.
class FileTree {
 public:
  FileTree() = default;
  FileTree(const FileTree&) = delete;
  FileTree& operator=(const FileTree&) = delete;
  virtual ~FileTree() = default;

  // The views live as long as the tree.
  [[nodiscard]] virtual const std::vector<std::string_view>& paths() const = 0;
  // The file at paths()[index]. Any thread may call this.
  [[nodiscard]] virtual Bytes Read(std::size_t index) const = 0;
  // Announces reads to come, so that a tree whose files are fetched on demand can ask for them together.
  virtual void Require(const std::vector<std::size_t>& /*indices*/) const {}

  [[nodiscard]] std::optional<std::size_t> Find(std::string_view path) const {
    const auto found = std::ranges::find(paths(), path);
    return found == paths().end() ? std::nullopt : std::optional<std::size_t>(found - paths().begin());
  }
};

}  // namespace coreshot
