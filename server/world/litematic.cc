#include <bit>

#include "world/packed.h"
#include "world/saved_tags.h"
#include "world/structure_formats.h"

namespace coreshot {
namespace {

// A negative size runs from the position towards lower coordinates. The blocks start at the least corner all the same.
BlockBox BoxOf(const Nbt& region) {
  const glm::ivec3 position = ReadXyz(region["Position"]);
  const glm::ivec3 size = ReadXyz(region["Size"]);
  if (size.x == 0 || size.y == 0 || size.z == 0)
    FailInput("the region \"{:.60}\" has a side of 0 blocks", region.name());
  const glm::ivec3 other = position + size - glm::sign(size);
  return {glm::min(position, other), glm::max(position, other)};
}

void ReadRegion(const Nbt& region, glm::ivec3 least, World& world, int version) {
  const BlockBox box = BoxOf(region);
  const glm::ivec3 corner = box.low - least;
  const glm::ivec3 size = box.high - box.low + 1;
  // The first versions of the format have the names of 1.12, whose properties say what block is meant.
  if (version < data_version::kNamedBlocks)
    FailInput("it was saved by Litematica for 1.12, which is not supported; open and save it in a later one");
  std::vector<StateId> ids;
  for (const Nbt& entry : region["BlockStatePalette"].Children()) ids.push_back(world.palette().Add(entry, version));
  const PackedIndices packed{region["BlockStates"].Array(NbtType::kLongArray),
                             std::max(2, static_cast<int>(std::bit_width(std::max<std::size_t>(ids.size(), 1) - 1))),
                             /*straddle=*/true};
  ExpectBlocks(packed.longs.size() * 8 / packed.bits, size);
  packed.ExpectCount(static_cast<std::size_t>(size.x) * size.y * size.z, "BlockStates");
  std::size_t next = 0;
  FillBox(world, corner, size,
          [&](std::span<StateId> run) { packed.Read(std::exchange(next, next + run.size()), ids, run); });

  for (const Nbt& tags : region["TileEntities"].Children())
    AddStructureTags(world, corner + ReadXyz(tags), tags, version);
  const glm::dvec3 origin = ReadXyz(region["Position"]) - least;
  for (const Nbt& tags : region["Entities"].Children()) {
    AddSavedEntity(world.entities(), tags["id"].StringOr(""), tags, origin + ReadPosition(tags["Pos"]), version);
  }
}

}  // namespace

void ReadLitematic(const Nbt& root, World& world) {
  const std::vector<Nbt> regions = root["Regions"].Children();
  if (regions.empty()) FailInput("the Litematica file has no regions");
  BlockBox all = BoxOf(regions.front());
  for (const Nbt& region : regions) all = all.Including(BoxOf(region));
  const std::int64_t version =
      root["MinecraftDataVersion"].IntOr(root["Version"].IntOr(0) < 5 ? 0 : data_version::kLastOf1_13);
  for (const Nbt& region : regions) {
    ReadRegion(region, all.low, world, static_cast<int>(std::clamp<std::int64_t>(version, 0, data_version::kNewest)));
  }
}

}  // namespace coreshot
