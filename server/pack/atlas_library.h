#pragma once

#include <map>
#include <memory>

#include "pack/atlas.h"

namespace coreshot {

// The atlases of a stack. All but that of the blocks are stitched when they are first asked for. Not thread-safe.
class AtlasLibrary {
 public:
  // `diagnostics` gets those of the block atlas.
  AtlasLibrary(const PackStack& stack, const Generation& rules, int mipmap_levels, Diagnostics& diagnostics);

  [[nodiscard]] const Atlas& blocks() const { return blocks_; }
  // By the name of its file, such as "chests". Adds the same diagnostics at every call.
  const Atlas& Get(const std::string& name, Diagnostics& diagnostics);
  // Null where items share the block atlas.
  const Atlas* Items(Diagnostics& diagnostics);
  [[nodiscard]] std::size_t SizeBytes() const;

 private:
  struct Entry {
    Diagnostics diagnostics;
    std::unique_ptr<const Atlas> atlas;
  };

  const PackStack& stack_;
  const Generation& rules_;
  Atlas blocks_;
  std::map<std::string, Entry> others_;
};

}  // namespace coreshot
