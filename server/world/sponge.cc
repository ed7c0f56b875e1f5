#include "world/sponge.h"

#include "base/limits.h"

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

void ReadBlocks(IndexReader blocks, glm::ivec3 size, World& world) {
  if (blocks.bytes_left() < static_cast<std::size_t>(size.x) * size.y * size.z) {
    FailInput("the block data is too short for {} x {} x {} blocks", size.x, size.y, size.z);
  }
  world.Reserve({glm::ivec3(0), size - 1});
  for (int y = 0; y < size.y; ++y) {
    for (int z = 0; z < size.z; ++z) {
      for (int start = 0; start < size.x; start += 16) {
        std::array<StateId, 16> row{};
        blocks.Read(std::span(row).first(std::min(16, size.x - start)));
        if (row == std::array<StateId, 16>{}) continue;
        std::ranges::copy(row, &world.SectionAt(glm::ivec3(start, y, z) >> 4)->blocks.Expand()[CellIndex({0, y, z})]);
      }
    }
  }
}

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

void RefuseOtherFormats(const Nbt& root) {
  const char* const format = root["Regions"]                                ? "a Litematica file"
                             : root["Blocks"].type() == NbtType::kByteArray ? "an MCEdit schematic"
                             : root["size"] && root["blocks"]               ? "a structure block's file"
                             : root["Data"].type() == NbtType::kCompound    ? "a level.dat (give the world's folder)"
                                                                            : nullptr;
  if (format != nullptr) FailInput("this is {}; of schematics, only Sponge .schem is supported", format);
  if (!root["Width"]) FailInput("NBT data, but not a Sponge schematic");
}

}  // namespace

std::size_t ReadSponge(const Nbt& root, World& world) {
  const Nbt schematic = root["Schematic"] ? root["Schematic"] : root;
  RefuseOtherFormats(schematic);
  if (const std::int64_t version = schematic["Version"].IntOr(1); version > 3) {
    FailInput("version {} of the Sponge format is not supported", version);
  }
  const auto side = [&](std::string_view name) { return static_cast<std::uint16_t>(schematic[name].Int()); };
  const glm::ivec3 size(side("Width"), side("Height"), side("Length"));
  if (size.x == 0 || size.y == 0 || size.z == 0) FailInput("the schematic has a side of 0 blocks");

  const auto add_block = [&](std::string_view text) { return world.palette().Add(BlockState::Parse(text)); };
  const Nbt blocks = schematic["Blocks"];
  ReadBlocks(blocks ? IndexReader(blocks["Palette"], blocks["Data"], add_block)
                    : IndexReader(schematic["Palette"], schematic["BlockData"], add_block),
             size, world);

  const auto add_biome = [&](std::string_view name) { return world.palette().AddBiome(name); };
  if (const Nbt biomes = schematic["Biomes"]; biomes.type() == NbtType::kCompound) {
    ReadBiomes({biomes["Palette"], biomes["Data"], add_biome}, size, world);
  } else if (schematic["BiomePalette"] && schematic["BiomeData"]) {
    ReadBiomes({schematic["BiomePalette"], schematic["BiomeData"], add_biome}, {size.x, 1, size.z}, world);
  }
  return schematic["Entities"].Children().size();
}

}  // namespace coreshot
