#pragma once

#include <glm/vec2.hpp>
#include <optional>

#include "base/bytes.h"

namespace coreshot {

// An .mca file: up to 32x32 chunks. A slot is z * 32 + x within the region.
class Region {
 public:
  static constexpr int kSlots = 1024;
  static int SlotOf(glm::ivec2 chunk) { return (chunk.y & 31) << 5 | (chunk.x & 31); }

  // A file that has been cut short is an input error. An empty one is a region without chunks, as the game writes.
  explicit Region(Bytes file);

  // How many 4 KiB sectors a chunk takes; 0 when there is none.
  [[nodiscard]] int Sectors(int slot) const { return static_cast<int>(EntryOf(slot) & 255); }
  // Whether the chunk was too large for the region, and has an .mcc file of its own.
  [[nodiscard]] bool IsExternal(int slot) const;
  // The chunk's NBT. The slot must hold one. Damage is an input error.
  [[nodiscard]] Bytes Read(int slot, const std::optional<Bytes>& external = std::nullopt) const;

 private:
  [[nodiscard]] std::uint32_t EntryOf(int slot) const;
  // The compression type and the data; absent when they lie beyond the end of the file.
  [[nodiscard]] std::optional<std::string_view> Payload(int slot) const;

  Bytes file_;
};

}  // namespace coreshot
