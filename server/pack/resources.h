#pragma once

#include <memory>

#include "pack/atlas.h"
#include "pack/biome_library.h"
#include "pack/block_library.h"

namespace coreshot {

// All that a stack's files other than shaders amount to: the block atlas, stitched whole, and models and biomes,
// made on demand. A shader edit leaves it valid.
class Resources {
 public:
  Resources(std::shared_ptr<const PackStack> stack, const Generation& rules, int mipmap_levels);

  [[nodiscard]] const PackStack& stack() const { return *stack_; }
  [[nodiscard]] const Generation& rules() const { return rules_; }
  [[nodiscard]] const Atlas& atlas() const { return atlas_; }
  // About the atlas and the colormaps; each Block has its own.
  [[nodiscard]] const Diagnostics& diagnostics() const { return diagnostics_; }
  [[nodiscard]] BlockLibrary& blocks() { return blocks_; }
  [[nodiscard]] BiomeLibrary& biomes() { return biomes_; }
  [[nodiscard]] std::size_t SizeBytes() const { return stack_->SizeBytes() + atlas_.SizeBytes() + blocks_.SizeBytes(); }

 private:
  std::shared_ptr<const PackStack> stack_;
  const Generation& rules_;
  Diagnostics diagnostics_;
  Atlas atlas_;
  BlockLibrary blocks_;
  BiomeLibrary biomes_;
};

}  // namespace coreshot
