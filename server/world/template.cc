// The files that structure blocks save, and that data packs hold.
#include "world/saved_tags.h"
#include "world/structure_formats.h"

namespace coreshot {

void ReadTemplate(const Nbt& root, World& world) {
  const int version = DataVersionOf(root, 0);
  if (version < data_version::kNamedBlocks)
    FailInput("the structure was saved before 1.13, which is not supported; load and save it in a later game");
  const glm::ivec3 size = ReadPosition(root["size"]);
  if (size.x < 1 || size.y < 1 || size.z < 1)
    FailInput("the structure has the size {} x {} x {}", size.x, size.y, size.z);
  const BlockBox box{glm::ivec3(0), size - 1};
  world.Reserve(box);

  // Of several palettes the game picks one by where it places the structure.
  const std::vector<Nbt> palettes = root["palettes"].Children();
  std::vector<StateId> ids;
  for (const Nbt& entry : (palettes.empty() ? root["palette"] : palettes.front()).Children())
    ids.push_back(world.palette().Add(entry, version));

  // A structure void is a block that is not listed.
  for (const Nbt& block : root["blocks"].Children()) {
    const glm::ivec3 position = ReadPosition(block["pos"]);
    const auto index = static_cast<std::size_t>(block["state"].Int());
    if (!box.Contains(position)) FailInput("a block lies outside the structure's size");
    if (index >= ids.size()) FailInput("the data has an index beyond its palette");
    world.SectionAt(position >> 4)->blocks.Set(CellIndex(position), ids[index]);
    if (block["nbt"]) AddStructureTags(world, position, block["nbt"], version);
  }
  for (const Nbt& entity : root["entities"].Children()) {
    AddSavedEntity(world.entities(), entity["nbt"]["id"].StringOr(""), entity["nbt"], ReadPosition(entity["pos"]),
                   version);
  }
}

}  // namespace coreshot
