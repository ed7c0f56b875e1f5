#pragma once

#include <functional>

#include "world/nbt.h"
#include "world/world.h"

// The reader of each format that ReadStructureFile() knows, and what they share.
namespace coreshot {

void ReadSponge(const Nbt& schematic, World& world);
void ReadLitematic(const Nbt& root, World& world);
void ReadMcEdit(const Nbt& schematic, World& world);
void ReadTemplate(const Nbt& root, World& world);

// From the tags Width, Height and Length.
glm::ivec3 ReadShortSize(const Nbt& schematic);
// An input error when `available` entries are too few for a box of that size.
void ExpectBlocks(std::size_t available, glm::ivec3 size);
// Makes room for a box and fills it, x fastest, then z, then y. `read` gives the next few blocks. Air replaces nothing.
void FillBox(World& world, glm::ivec3 corner, glm::ivec3 size, const std::function<void(std::span<StateId>)>& read);
// Ignores a block entity that lies outside the structure.
void AddStructureTags(World& world, glm::ivec3 block, const Nbt& tags, int version);

}  // namespace coreshot
