#include "tests/support/file_builders.h"

#include <absl/strings/str_cat.h>
#include <libdeflate.h>

#include <algorithm>
#include <bit>
#include <memory>

#include "game/block_state.h"
#include "image/png.h"

namespace coreshot::test {
namespace {

std::string Little(std::uint64_t value, int bytes) {
  std::string out;
  for (int i = 0; i < bytes; ++i) out += static_cast<char>(value >> (8 * i));
  return out;
}

std::string Big(std::uint64_t value, int bytes) {
  std::string out = Little(value, bytes);
  std::ranges::reverse(out);
  return out;
}

}  // namespace

std::string Zip(const Files& files, bool mangled) {
  std::string body;
  std::string directory;
  for (const auto& [name, data] : files) {
    const std::string sizes = Little(mangled ? 0 : libdeflate_crc32(0, data.data(), data.size()), 4) +
                              Little(data.size(), 4) + Little(data.size(), 4);
    absl::StrAppend(&directory, "PK\1\2", std::string(12, 0), sizes, Little(name.size(), 2), Little(0, 4),
                    Little(mangled ? 7 : 0, 2), Little(0, 6), Little(body.size(), 4), name);
    absl::StrAppend(&body, "PK\3\4", std::string(10, 0),
                    mangled ? std::string(16, 0) : absl::StrCat(sizes, Little(name.size(), 4), name), data);
  }
  const std::size_t count = mangled ? 0 : files.size();
  return body + directory + "PK\5\6" + Little(mangled ? 0xFFFF : 0, 4) + Little(count, 2) + Little(count, 2) +
         Little(directory.size(), 4) + Little(body.size(), 4) + Little(0, 2);
}

std::string Gzip(const std::string& data) {
  const std::unique_ptr<libdeflate_compressor, decltype(&libdeflate_free_compressor)> compressor(
      libdeflate_alloc_compressor(1), libdeflate_free_compressor);
  std::string out(libdeflate_gzip_compress_bound(compressor.get(), data.size()), '\0');
  out.resize(libdeflate_gzip_compress(compressor.get(), data.data(), data.size(), out.data(), out.size()));
  return out;
}

std::string Png(const Image& image) { return EncodePng(image, Channels::kRgba); }

Tag Int(std::int32_t value) { return {3, Big(value, 4)}; }
Tag Double(double value) { return {6, Big(std::bit_cast<std::uint64_t>(value), 8)}; }
Tag Text(const std::string& text) { return {8, Big(text.size(), 2) + text}; }
Tag ByteArray(const std::string& bytes) { return {7, Big(bytes.size(), 4) + bytes}; }

Tag IntArray(const std::vector<std::int32_t>& values) {
  Tag tag{11, Big(values.size(), 4)};
  for (const std::int32_t value : values) tag.payload += Big(value, 4);
  return tag;
}

Tag LongArray(const std::vector<std::uint64_t>& values) {
  Tag tag{12, Big(values.size(), 4)};
  for (const std::uint64_t value : values) tag.payload += Big(value, 8);
  return tag;
}

Tag List(const std::vector<Tag>& items) {
  Tag tag{9, (items.empty() ? '\0' : items.front().type) + Big(items.size(), 4)};
  for (const Tag& item : items) tag.payload += item.payload;
  return tag;
}

Tag Compound(const std::map<std::string, Tag>& members) {
  Tag tag{10};
  for (const auto& [name, member] : members) tag.payload += member.type + Text(name).payload + member.payload;
  tag.payload += '\0';
  return tag;
}

std::string NbtFile(const Tag& root) { return root.type + Text("").payload + root.payload; }

Tag Packed(const std::vector<int>& indices, int bits, bool straddle) {
  std::vector<std::uint64_t> longs;
  int used = 64;
  for (const int index : indices) {
    if (!straddle && used + bits > 64) used = 64;
    for (int bit = 0; bit < bits; ++bit) {
      if (used == 64) longs.push_back(used = 0);
      longs.back() |= static_cast<std::uint64_t>((index >> bit) & 1) << used++;
    }
  }
  return LongArray(longs);
}

Tag PaletteList(const std::vector<std::string>& states) {
  std::vector<Tag> entries;
  for (const std::string& text : states) {
    const BlockState state = BlockState::Parse(text);
    std::map<std::string, Tag> properties;
    for (const auto& [name, value] : state.properties) properties[name] = Text(value);
    entries.push_back(Compound({{"Name", Text(state.block.text())}, {"Properties", Compound(properties)}}));
  }
  return List(entries);
}

std::string SpongeFile(int version, glm::ivec3 size, const std::vector<std::string>& palette,
                       const std::vector<int>& indices) {
  std::map<std::string, Tag> names;
  for (std::size_t i = 0; i < palette.size(); ++i) names[palette[i]] = Int(static_cast<int>(i));
  std::string varints;
  for (int index : indices) {
    for (; index >= 128; index >>= 7) varints += static_cast<char>(index | 128);
    varints += static_cast<char>(index);
  }
  std::map<std::string, Tag> members = {
      {"Version", Int(version)}, {"Width", Int(size.x)}, {"Height", Int(size.y)}, {"Length", Int(size.z)}};
  if (version < 3) {
    members.insert({{"Palette", Compound(names)}, {"BlockData", ByteArray(varints)}});
    return Gzip(NbtFile(Compound(members)));
  }
  members["Blocks"] = Compound({{"Palette", Compound(names)}, {"Data", ByteArray(varints)}});
  return Gzip(NbtFile(Compound({{"Schematic", Compound(members)}})));
}

Tag AnvilSection(int y, const std::vector<std::string>& palette, const std::vector<int>& indices,
                 std::map<std::string, Tag> more) {
  const int bits = std::max(4, static_cast<int>(std::bit_width(palette.size() - 1)));
  more.insert(
      {{"Y", Int(y)},
       {"block_states", Compound({{"palette", PaletteList(palette)}, {"data", Packed(indices, bits, false)}})}});
  return Compound(more);
}

Tag AnvilChunk(glm::ivec2 position, const std::vector<Tag>& sections, std::map<std::string, Tag> more) {
  more.insert({{"xPos", Int(position.x)},
               {"zPos", Int(position.y)},
               {"Status", Text("minecraft:full")},
               {"sections", List(sections)}});
  return Compound(more);
}

std::string RegionFile(const std::vector<StoredChunk>& chunks) {
  constexpr std::size_t kSector = 4096;
  std::string file(2 * kSector, '\0');
  for (const auto& [position, data, compression] : chunks) {
    const std::size_t first = file.size() / kSector;
    file += Big(data.size() + 1, 4) + compression + data;
    file.resize((file.size() + kSector - 1) / kSector * kSector);
    file.replace(4 * ((position.y & 31) * 32 + (position.x & 31)), 4,
                 Big(first << 8 | (file.size() / kSector - first), 4));
  }
  return file;
}

}  // namespace coreshot::test
