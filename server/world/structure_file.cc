#include "world/structure_file.h"

#include "world/saved_tags.h"
#include "world/structure_formats.h"

namespace coreshot {

void ReadStructureFile(const Nbt& root, World& world) {
  const Nbt schematic = root["Schematic"] ? root["Schematic"] : root;
  if (root["Regions"]) {
    ReadLitematic(root, world);
  } else if (root["size"] && root["blocks"]) {
    ReadTemplate(root, world);
  } else if (schematic["Blocks"].type() == NbtType::kByteArray) {
    ReadMcEdit(schematic, world);
  } else if (schematic["Width"]) {
    ReadSponge(schematic, world);
  } else if (root["Data"].type() == NbtType::kCompound) {
    FailInput("this is a level.dat; give the world's folder");
  } else {
    FailInput("NBT data, but not a Sponge, Litematica or MCEdit schematic or a structure");
  }
}

glm::ivec3 ReadShortSize(const Nbt& schematic) {
  glm::ivec3 size;
  for (int axis = 0; axis < 3; ++axis) {
    const Nbt side = schematic[std::array{"Width", "Height", "Length"}[axis]];
    const std::int64_t length = side.type() == NbtType::kShort ? static_cast<std::uint16_t>(side.Int()) : side.Int();
    if (length < 1 || length > UINT16_MAX) FailInput("the schematic has a side of {} blocks", length);
    size[axis] = static_cast<int>(length);
  }
  return size;
}

void ExpectBlocks(std::size_t available, glm::ivec3 size) {
  if (static_cast<double>(available) < static_cast<double>(size.x) * size.y * size.z) {
    FailInput("the block data is too short for {} x {} x {} blocks", size.x, size.y, size.z);
  }
}

void FillBox(World& world, glm::ivec3 corner, glm::ivec3 size, const std::function<void(std::span<StateId>)>& read) {
  world.Reserve({corner, corner + size - 1});
  std::vector<StateId> row(size.x);
  for (int y = 0; y < size.y; ++y) {
    for (int z = 0; z < size.z; ++z) {
      read(row);
      for (auto next = row.begin();
           (next = std::find_if(next, row.end(), [](StateId id) { return id != kAir; })) != row.end();) {
        const glm::ivec3 block = corner + glm::ivec3(next - row.begin(), y, z);
        const auto end = next + std::min<std::ptrdiff_t>(16 - (block.x & 15), row.end() - next);
        StateId* cell = &world.SectionAt(block >> 4)->blocks.Expand()[CellIndex(block)];
        for (; next != end; ++next, ++cell) *cell = *next == kAir ? *cell : *next;
      }
    }
  }
}

void AddStructureTags(World& world, glm::ivec3 block, const Nbt& tags, int version) {
  if (Chunk* const chunk = world.ChunkAt({block.x >> 4, block.z >> 4})) AddSavedBlockTags(*chunk, block, tags, version);
}

}  // namespace coreshot
