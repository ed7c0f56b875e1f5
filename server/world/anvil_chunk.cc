#include "world/anvil_chunk.h"

#include <bit>

namespace coreshot {
namespace {

// The width is a template argument so that the inner loop unrolls: this is most of the cost of reading a world.
template <int kBits, std::size_t kCount>
bool Unpack(const char* longs, std::span<const std::uint16_t> ids, std::span<std::uint16_t, kCount> out) {
  constexpr std::size_t kPerLong = 64 / kBits;
  std::uint16_t highest = 0;
  const auto unpack = [&](std::size_t first, std::size_t count) {
    auto word = LoadBig<std::uint64_t>(longs + (first / kPerLong * 8));
#pragma GCC unroll 16
    for (std::size_t i = first; i < first + count; ++i, word >>= kBits) out[i] = word & ((1U << kBits) - 1);
  };
  for (std::size_t first = 0; first + kPerLong <= kCount; first += kPerLong) unpack(first, kPerLong);
  if (kCount % kPerLong != 0) unpack(kCount - (kCount % kPerLong), kCount % kPerLong);
  for (const std::uint16_t index : out) highest = std::max(highest, index);
  if (highest >= ids.size()) return false;
  for (std::uint16_t& cell : out) cell = ids[cell];
  return true;
}

// Indices into `ids`, packed into longs from the low bits up; none straddles two longs.
template <int kCount>
Cells<std::uint16_t, kCount> ReadPacked(const Nbt& container, const std::vector<std::uint16_t>& ids, int least_bits) {
  if (ids.empty() || ids.size() > kCount) FailInput("\"{}\" has a palette of {}", container.name(), ids.size());
  Cells<std::uint16_t, kCount> cells(ids.front());
  if (ids.size() == 1) return cells;
  const int bits = std::max(least_bits, static_cast<int>(std::bit_width(ids.size() - 1)));
  const std::string_view longs = container["data"].Array(NbtType::kLongArray);
  const std::size_t needed = (kCount + (64 / bits) - 1) / (64 / bits);
  if (longs.size() != 8 * needed) {
    FailInput("\"{}\" has {} longs, where its palette needs {}", container.name(), longs.size() / 8, needed);
  }
  constexpr auto kUnpackers = []<int... kLess>(std::integer_sequence<int, kLess...>) {
    return std::array{&Unpack<kLess + 1, kCount>...};
  }(std::make_integer_sequence<int, std::bit_width(kCount - 1U)>());
  if (!kUnpackers[bits - 1](longs.begin(), ids, cells.Expand())) {
    FailInput("\"{}\" has an index beyond its palette", container.name());
  }
  return cells;
}

void ReadBlocksAndBiomes(Section& section, const Nbt& tag, Palette& palette) {
  std::vector<std::uint16_t> ids;
  if (const Nbt blocks = tag["block_states"]) {
    for (const Nbt& entry : blocks["palette"].Children()) ids.push_back(palette.Add(entry));
    section.blocks = ReadPacked<kSectionCells>(blocks, ids, 4);
  }
  ids.clear();
  if (const Nbt biomes = tag["biomes"]) {
    for (const Nbt& name : biomes["palette"].Children()) ids.push_back(palette.AddBiome(name.String()));
    section.biomes = ReadPacked<kSectionBiomes>(biomes, ids, 1);
  }
}

// A section without a SkyLight array repeats the bottom layer of the one above it.
void InheritSkyLight(Section& section, const Section* above) {
  const auto sky_of = [&](int column) {
    return above == nullptr ? kFullSky : static_cast<Light>(above->light[column] & kFullSky);
  };
  section.light = Cells<Light, kSectionCells>(sky_of(0));
  for (int column = 1; column < 256; ++column) {
    if (sky_of(column) == sky_of(0)) continue;
    for (int y = 0; y < 16; ++y) section.light.Set(y << 8 | column, sky_of(column));
  }
}

void ReadLight(Chunk& chunk, const std::vector<Nbt>& tags, bool has_sky) {
  std::vector<Nbt> by_height(chunk.sections.size());
  for (const Nbt& tag : tags) {
    if (const auto y = static_cast<int>(tag["Y"].Int()); chunk.At(y) != nullptr)
      by_height[y - chunk.lowest_section] = tag;
  }
  for (int y = chunk.EndSection() - 1; y >= chunk.lowest_section; --y) {
    const Nbt& tag = by_height[y - chunk.lowest_section];
    const auto nibbles = [&](std::string_view name) { return tag[name] ? tag[name].Array(NbtType::kByteArray) : ""; };
    if (has_sky && !tag["SkyLight"]) InheritSkyLight(*chunk.At(y), chunk.At(y + 1));
    chunk.At(y)->SetLight(has_sky ? nibbles("SkyLight") : "", nibbles("BlockLight"));
  }
  chunk.light = LightSource::kStored;
}

}  // namespace

std::unique_ptr<Chunk> ReadAnvilChunk(const Nbt& root, World& world) {
  if (root["Level"]) FailInput("it was saved before 1.18, which is not supported; optimise the world in a newer game");
  if (!root["Status"] && !root["sections"]) FailInput("it holds no blocks (is this the entities or poi folder?)");
  if (ResourceId(root["Status"].StringOr("full")).path() != "full") return nullptr;

  const std::vector<Nbt> tags = root["sections"].Children();
  auto chunk = std::make_unique<Chunk>();
  world.dimension() == Dimension::kOverworld ? chunk->Cover(-4, 19) : chunk->Cover(0, 15);
  for (const Nbt& tag : tags) {
    const std::int64_t y = tag["Y"].Int();
    if (y != static_cast<std::int8_t>(y)) FailInput("a section has the height {}", y);
    if (tag["block_states"]) chunk->Cover(static_cast<int>(y), static_cast<int>(y));
  }
  for (const Nbt& tag : tags) {
    if (Section* section = chunk->At(static_cast<int>(tag["Y"].Int())))
      ReadBlocksAndBiomes(*section, tag, world.palette());
  }
  if (root["isLightOn"].IntOr(0) != 0) ReadLight(*chunk, tags, world.HasSkyLight());
  return chunk;
}

}  // namespace coreshot
