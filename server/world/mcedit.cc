#include <absl/strings/ascii.h>

#include "base/text.h"
#include "world/legacy_ids.h"
#include "world/saved_tags.h"
#include "world/structure_formats.h"

namespace coreshot {
namespace {

// Schematica maps names to ids, and MCEdit Unified ids to names. The game's own ids never change.
std::map<int, std::string> ModNames(const Nbt& schematic) {
  std::map<int, std::string> names;
  const auto add = [&](std::int64_t id, std::string_view name) {
    const std::string lower = absl::AsciiStrToLower(ToAbsl(name));
    const std::size_t colon = lower.find(':');
    if (colon == std::string::npos || lower.starts_with("minecraft:")) return;
    if (ResourceId::IsValid(lower.substr(0, colon), lower.substr(colon + 1))) names[static_cast<int>(id)] = lower;
  };
  for (const Nbt& entry : schematic["SchematicaMapping"].Children()) add(entry.Int(), entry.name());
  for (const Nbt& entry : schematic["BlockIDs"].Children())
    add(ParseInt(entry.name()).value_or(-1), entry.StringOr(""));
  return names;
}

// Bits 8 to 11 of each id.
class HighBits {
 public:
  HighBits(const Nbt& schematic, std::size_t count)
      : swapped_(schematic["SchematicaMapping"] || schematic["BlockIDs"]) {
    if (const Nbt tag = schematic[schematic["AddBlocks"] ? "AddBlocks" : "Add"]) bits_ = tag.Array(NbtType::kByteArray);
    whole_bytes_ = count > 1 && bits_.size() == count;
  }

  [[nodiscard]] int At(std::size_t index) const {
    return whole_bytes_ ? bits_[index] & 15 : NibbleAt(bits_, swapped_ ? index ^ 1 : index);
  }

 private:
  std::string_view bits_;
  bool whole_bytes_ = false;
  bool swapped_;  // those two put the even block in the high half; WorldEdit puts it in the low
};

}  // namespace

void ReadMcEdit(const Nbt& schematic, World& world) {
  if (const std::string_view materials = schematic["Materials"].StringOr("Alpha"); materials == "Pocket") {
    FailBedrock("a schematic");
  } else if (materials != "Alpha") {
    FailInput("the schematic has the blocks of \"{:.40}\", which are not supported", materials);
  }
  const glm::ivec3 size = ReadShortSize(schematic);
  const std::string_view blocks = schematic["Blocks"].Array(NbtType::kByteArray);
  const std::string_view data = schematic["Data"].Array(NbtType::kByteArray);
  ExpectBlocks(std::min(blocks.size(), data.size()), size);
  const HighBits high(schematic, blocks.size());
  LegacyIds ids(world.palette(), ModNames(schematic));
  std::size_t next = 0;
  FillBox(world, glm::ivec3(0), size, [&](std::span<StateId> run) {
    for (StateId& state : run) {
      state = ids.Get(high.At(next) << 8 | static_cast<std::uint8_t>(blocks[next]), data[next] & 15);
      ++next;
    }
  });
  for (Chunk* chunk : world.Chunks()) chunk->has_numbered_blocks = true;

  for (const Nbt& tags : schematic["TileEntities"].Children()) AddStructureTags(world, ReadXyz(tags), tags, 0);
  // WorldEdit leaves entities where they were in its world.
  const glm::dvec3 corner(schematic["WEOriginX"].IntOr(0), schematic["WEOriginY"].IntOr(0),
                          schematic["WEOriginZ"].IntOr(0));
  for (const Nbt& tags : schematic["Entities"].Children()) {
    AddSavedEntity(world.entities(), tags["id"].StringOr(""), tags, ReadPosition(tags["Pos"]) - corner, 0);
  }
}

}  // namespace coreshot
