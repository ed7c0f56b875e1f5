#pragma once

#include <array>
#include <cstdint>
#include <span>
#include <vector>

#include "mesh/vertex.h"
#include "world/world.h"

namespace coreshot {

// The facts that meshing asks of every neighbour, in one byte.
enum CellFlag : std::uint8_t {
  kOpaqueCube = 1,
  kDarkensCorners = 2,
  kClosesCorners = 4,
  kEmits = 8,
  kShowsWhenOpen = 16,    // has something to draw
  kShowsWhenBuried = 32,  // even with an opaque cube on every side
};

// By StateId.
std::vector<std::uint8_t> CellFlagsOf(const Palette& palette);

// A copy of a section and the two layers of blocks around it, in which a step is an addition.
class Neighborhood {
 public:
  using Cell = int;
  static constexpr int kSide = 20;

  // `local` runs from -2 to 17 on each axis.
  static constexpr Cell CellAt(glm::ivec3 local) { return Offset(local) + Offset({2, 2, 2}); }
  static constexpr int Offset(glm::ivec3 step) { return (((step.y * kSide) + step.z) * kSide) + step.x; }
  static constexpr int Offset(Direction step) {
    constexpr PerDirection<int> kOffsets = {-kSide * kSide, kSide * kSide, -kSide, kSide, -1, 1};
    return kOffsets[step];
  }

  void Gather(const World& world, glm::ivec3 section, std::span<const std::uint8_t> flags_by_state);

  [[nodiscard]] const Block& BlockAt(Cell cell) const { return *blocks_[states_[cell]]; }
  [[nodiscard]] const BlockFacts& FactsAt(Cell cell) const { return BlockAt(cell).facts; }
  [[nodiscard]] std::uint8_t FlagsAt(Cell cell) const { return flags_[cell]; }
  [[nodiscard]] bool Has(Cell cell, CellFlag flag) const { return (flags_[cell] & flag) != 0; }

  // The light of a cell as it falls on `lit`, which may add its own.
  [[nodiscard]] glm::ivec2 LightOn(Cell cell, const BlockFacts& lit) const {
    if (lit.full_bright) return {240, 240};
    return {16 * std::max<int>(BlockLight(light_[cell]), lit.emission), 16 * SkyLight(light_[cell])};
  }
  [[nodiscard]] glm::ivec2 LightAt(Cell cell) const {
    if (Has(cell, kEmits)) return LightOn(cell, FactsAt(cell));
    return {16 * BlockLight(light_[cell]), 16 * SkyLight(light_[cell])};
  }

 private:
  static constexpr std::size_t kCells = std::size_t{kSide} * kSide * kSide;

  std::span<const Block* const> blocks_;
  std::array<StateId, kCells> states_{};
  std::array<Light, kCells> light_{};
  std::array<std::uint8_t, kCells> flags_{};
};

}  // namespace coreshot
