#pragma once

#include <cstdint>
#include <glm/vec2.hpp>
#include <glm/vec3.hpp>
#include <map>
#include <string>
#include <vector>

#include "image/image.h"

// Small files of the formats that coreshot reads.
namespace coreshot::test {

using Files = std::map<std::string, std::string>;

// Every entry is stored. With `mangled`, as a pack optimiser leaves it: wrong checksums, disk numbers, entry count
// and local headers.
std::string Zip(const Files& files, bool mangled = false);
std::string Gzip(const std::string& data);
std::string Png(const Image& image);

struct Tag {
  char type = 0;
  std::string payload;
};
Tag Int(std::int32_t value);
Tag Double(double value);
Tag Text(const std::string& text);
Tag ByteArray(const std::string& bytes);
Tag IntArray(const std::vector<std::int32_t>& values);
Tag LongArray(const std::vector<std::uint64_t>& values);
Tag List(const std::vector<Tag>& items);
Tag Compound(const std::map<std::string, Tag>& members);
std::string NbtFile(const Tag& root);

// Bit by bit, from the low bits up.
Tag Packed(const std::vector<int>& indices, int bits, bool straddle);
// A palette's entries, from states such as oak_log[axis=x].
Tag PaletteList(const std::vector<std::string>& states);
// `indices` go x fastest, then z, then y.
std::string SpongeFile(int version, glm::ivec3 size, const std::vector<std::string>& palette,
                       const std::vector<int>& indices);

// A section of an Anvil chunk. `indices` is empty for a palette of one.
Tag AnvilSection(int y, const std::vector<std::string>& palette, const std::vector<int>& indices = {},
                 std::map<std::string, Tag> more = {});
Tag AnvilChunk(glm::ivec2 position, const std::vector<Tag>& sections, std::map<std::string, Tag> more = {});

struct StoredChunk {
  glm::ivec2 position;
  std::string data;
  char compression = 3;
};
std::string RegionFile(const std::vector<StoredChunk>& chunks);

}  // namespace coreshot::test
