#pragma once

#include <absl/container/inlined_vector.h>

#include <map>
#include <string>
#include <unordered_map>
#include <vector>

#include "game/block_facts.h"
#include "pack/blockstate_file.h"
#include "pack/model_library.h"

namespace coreshot {

// A block state as one stack and version show it.
struct Block {
  struct WeightedModel {
    const BakedModel* model = nullptr;
    int weight = 1;
  };
  using Part = std::vector<WeightedModel>;
  using Models = absl::InlinedVector<const BakedModel*, 8>;

  BlockFacts facts;
  std::vector<Part> parts;
  bool multipart = false;
  bool has_quads = false;
  bool has_unculled_quads = false;
  bool lacks_model = false;  // no pack says how it looks, so it is the missing cube
  Diagnostics diagnostics;

  // One model of each part, chosen by the position.
  [[nodiscard]] Models ModelsAt(glm::ivec3 position, VariantChoice choice) const;
};

// Not thread-safe; what it returns is immutable and lives as long as it does.
class BlockLibrary {
 public:
  BlockLibrary(const PackStack& stack, ModelLibrary& models, const Generation& rules)
      : stack_(stack), rules_(rules), models_(models) {}

  // `state` has been through CompleteState().
  const Block& Get(const BlockState& state);

  [[nodiscard]] const Generation& rules() const { return rules_; }
  // Whether the game or any pack has such a block.
  [[nodiscard]] bool Exists(const ResourceId& block) const;
  [[nodiscard]] std::size_t SizeBytes() const { return blocks_.size() * 4096; }

 private:
  struct Definitions {
    std::vector<std::pair<const PackFile*, BlockstateFile>> highest_first;
    Diagnostics diagnostics;
  };

  [[nodiscard]] std::span<const PackFile> FilesOf(const ResourceId& block) const;
  const Definitions& DefinitionsOf(const ResourceId& block);
  void ChooseModels(Block& block, const BlockState& state);

  const PackStack& stack_;
  const Generation& rules_;
  ModelLibrary& models_;
  std::map<ResourceId, Definitions> definitions_;
  std::unordered_map<std::string, Block> blocks_;
};

}  // namespace coreshot
