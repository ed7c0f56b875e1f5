#pragma once

#include <map>
#include <vector>

#include "game/pose.h"
#include "pack/item_properties.h"
#include "pack/model_library.h"

namespace coreshot {

// One model of those that make up an item.
struct ItemLayer {
  const ItemModel* model = nullptr;
  Pose placement;                    // within the model's display transform
  std::vector<std::uint32_t> tints;  // 0xAARRGGBB, by tint index
  // A model that the game builds in code, drawn in place of `model`'s quads, and the file that asks for it.
  Json special;
  const PackFile* source = nullptr;
};

// Chooses the models of items, by their definitions or, before those, by overrides. Not thread-safe.
class ItemLibrary {
 public:
  ItemLibrary(const PackStack& stack, const Generation& rules, ModelLibrary& models, const BiomeLibrary& biomes)
      : stack_(stack), rules_(rules), models_(models), biomes_(biomes) {}

  // Sorted.
  [[nodiscard]] std::vector<ResourceId> Names() const;
  // An input error, with the nearest names, unless the item can be drawn.
  void Require(const ItemStack& stack) const;
  // Calls Require(). A broken definition gives a diagnostic and the missing model.
  std::vector<ItemLayer> Resolve(const ShownItem& item, Diagnostics& diagnostics);

  // The file that says how an item looks.
  struct Source {
    const PackFile* file = nullptr;  // null when there is none
    bool is_definition = false;      // else it is a model, which may have overrides
    ResourceId name;                 // the item's, in this version
  };
  [[nodiscard]] Source SourceOf(const ResourceId& item) const;

 private:
  [[nodiscard]] Source SourceNamed(const ResourceId& item) const;
  void AddDefined(std::vector<ItemLayer>& layers, const Json& node, Pose placement, const PackFile& file,
                  const ShownItem& item, Diagnostics& diagnostics, int depth);
  ItemLayer Overridden(const ResourceId& name, const PackFile& file, const ShownItem& item, Diagnostics& diagnostics);

  const PackStack& stack_;
  const Generation& rules_;
  ModelLibrary& models_;
  const BiomeLibrary& biomes_;
  std::map<const PackFile*, Json> definitions_;
};

}  // namespace coreshot
