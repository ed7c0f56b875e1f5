
#include "base/limits.h"
#include "world/saved_tags.h"
#include "world/structure_formats.h"

namespace coreshot {
namespace {

// Varints that index a palette of names.
class IndexReader {
 public:
  // `add` turns a name of the palette into an id.
  template <typename Add>
  IndexReader(const Nbt& palette, const Nbt& data, const Add& add) : data_(data.Array(NbtType::kByteArray)) {
    for (const Nbt& entry : palette.Children()) {
      const std::int64_t index = entry.Int();
      if (index < 0 || index > kHighestIndex) FailInput("the palette has the index {}", index);
      ids_.resize(std::max<std::size_t>(ids_.size(), index + 1), kUnused);
      ids_[index] = add(entry.name());
    }
  }

  [[nodiscard]] std::size_t bytes_left() const { return data_.size(); }

  void Read(std::span<std::uint16_t> out) {
    const std::span<const std::uint16_t> ids = ids_;
    std::string_view data = data_;
    for (std::uint16_t& id : out) {
      std::size_t index = 0;
      for (int shift = 0, byte = 128; byte >= 128; shift += 7) {
        if (data.empty() || shift > 28) FailInput("the block or biome data ends early (truncated?)");
        byte = static_cast<std::uint8_t>(data.front());
        data.remove_prefix(1);
        index |= static_cast<std::size_t>(byte & 127) << shift;
      }
      id = index < ids.size() ? ids[index] : kUnused;
      if (id == kUnused) FailUnlisted(index);
    }
    data_ = data;
  }

 private:
  // By value, so that the index of the loop above can stay in a register.
  [[noreturn]] static void FailUnlisted(std::size_t index) {
    FailInput("the data uses index {}, which the palette lacks", index);
  }

  static constexpr int kHighestIndex = 1 << 20;
  static constexpr std::uint16_t kUnused = limits::kBlockStates;

  std::string_view data_;
  std::vector<std::uint16_t> ids_;
};

// Schematics have a biome per block or per column; the game has one per 4x4x4 cell. The chunks around the
// schematic repeat its edge, so that no other biome is blended in there.
void ReadBiomes(IndexReader reader, glm::ivec3 size, World& world) {
  std::vector<BiomeId> biomes(static_cast<std::size_t>(size.x) * size.y * size.z);
  reader.Read(biomes);
  for (Chunk* chunk : world.Chunks()) {
    for (int y = 0; y < 4 * (chunk->EndSection() - 1); ++y) {
      for (int i = 0; i < 16; ++i) {
        const glm::ivec3 cell((4 * chunk->position.x) + (i & 3), y, (4 * chunk->position.y) + (i >> 2));
        const glm::ivec3 at = glm::clamp(4 * cell + 2, glm::ivec3(0), size - 1);
        chunk->At(y >> 2)->biomes.Set(BiomeIndex(cell),
                                      biomes[(((static_cast<std::size_t>(at.y) * size.z) + at.z) * size.x) + at.x]);
      }
    }
  }
}

// Version 3 keeps the tags apart from the position and the id.
Nbt TagsOf(const Nbt& entry) { return entry["Data"].type() == NbtType::kCompound ? entry["Data"] : entry; }

void ReadEntities(const Nbt& schematic, World& world, int version) {
  const Nbt blocks = schematic["Blocks"];
  const Nbt block_entities =
      blocks ? blocks["BlockEntities"] : schematic[schematic["BlockEntities"] ? "BlockEntities" : "TileEntities"];
  for (const Nbt& entry : block_entities.Children())
    AddStructureTags(world, ReadPosition(entry["Pos"]), TagsOf(entry), version);

  // Before version 3, WorldEdit left entities where they were in its world, in which Offset is the least corner.
  const glm::dvec3 corner = !blocks && schematic["Offset"] ? ReadPosition(schematic["Offset"]) : glm::dvec3(0);
  const BlockBox box{glm::ivec3(-1), {schematic["Width"].Int(), schematic["Height"].Int(), schematic["Length"].Int()}};
  for (const Nbt& entry : schematic["Entities"].Children()) {
    const glm::dvec3 position = ReadPosition(entry["Pos"]);
    const bool absolute = box.Contains(glm::floor(position - corner));
    AddSavedEntity(world.entities(), entry["Id"].StringOr(entry["id"].StringOr("")), TagsOf(entry),
                   absolute ? position - corner : position, version);
  }
}

}  // namespace

void ReadSponge(const Nbt& schematic, World& world) {
  if (const std::int64_t version = schematic["Version"].IntOr(1); version > 3) {
    FailInput("version {} of the Sponge format is not supported", version);
  }
  const glm::ivec3 size = ReadShortSize(schematic);
  // Version 1 is of 1.13. Some converters give the DataVersion of 1.12 to today's names.
  int version = DataVersionOf(schematic, data_version::kLastOf1_13);
  if (version < data_version::kNamedBlocks) version = data_version::kNewest;

  const auto add_block = [&](std::string_view text) { return world.palette().Add(BlockState::Parse(text), version); };
  const Nbt blocks = schematic["Blocks"];
  IndexReader indices = blocks ? IndexReader(blocks["Palette"], blocks["Data"], add_block)
                               : IndexReader(schematic["Palette"], schematic["BlockData"], add_block);
  ExpectBlocks(indices.bytes_left(), size);
  FillBox(world, glm::ivec3(0), size, [&](std::span<StateId> run) { indices.Read(run); });
  ReadEntities(schematic, world, version);

  const auto add_biome = [&](std::string_view name) { return world.palette().AddBiome(name); };
  if (const Nbt biomes = schematic["Biomes"]; biomes.type() == NbtType::kCompound) {
    ReadBiomes({biomes["Palette"], biomes["Data"], add_biome}, size, world);
  } else if (schematic["BiomePalette"] && schematic["BiomeData"]) {
    ReadBiomes({schematic["BiomePalette"], schematic["BiomeData"], add_biome}, {size.x, 1, size.z}, world);
  }
}

}  // namespace coreshot
