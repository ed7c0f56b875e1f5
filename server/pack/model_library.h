#pragma once

#include <map>
#include <optional>
#include <utility>

#include "pack/bake.h"
#include "pack/pack_stack.h"

namespace coreshot {

// Reads and bakes models when they are first asked for. Not thread-safe; what it returns lives as long as it does.
class ModelLibrary {
 public:
  ModelLibrary(const PackStack& stack, const Atlas& atlas) : stack_(stack), atlas_(atlas) {}

  // A model that is absent or broken bakes as the missing cube. `referrer` is blamed for an absent one.
  // Adds the same diagnostics at every call.
  const BakedModel& Bake(const ResourceId& id, const ModelPose& pose, const PackFile& referrer,
                         Diagnostics& diagnostics);
  const BakedModel& Missing();

 private:
  struct File {
    const PackFile* source = nullptr;  // null for the missing model
    Model model;
    Diagnostics diagnostics;
  };
  // A model and its parents, the model first.
  using Lineage = std::vector<const File*>;

  const File& Load(const ResourceId& id, const PackFile& referrer, Diagnostics& diagnostics);
  Lineage LineageOf(const File& file, Diagnostics& diagnostics);
  FaceMaterial Resolve(const Lineage& lineage, std::string_view slot, Diagnostics& diagnostics) const;
  BakedModel BakeLineage(const Lineage& lineage, const ModelPose& pose, Diagnostics& diagnostics) const;

  const PackStack& stack_;
  const Atlas& atlas_;
  const File missing_{.model = MissingModel()};
  std::map<ResourceId, File> files_;
  std::map<std::pair<const File*, ModelPose>, std::pair<BakedModel, Diagnostics>> baked_;
  std::optional<BakedModel> baked_missing_;
};

}  // namespace coreshot
