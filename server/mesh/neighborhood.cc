#include "mesh/neighborhood.h"

namespace coreshot {

std::vector<std::uint8_t> CellFlagsOf(const Palette& palette) {
  std::vector<std::uint8_t> flags;
  for (const Block* block : palette.blocks()) {
    const BlockFacts& facts = block->facts;
    const bool has_fluid = facts.fluid != Fluid::kNone;
    const auto when = [](bool condition, CellFlag flag) { return condition ? flag : 0; };
    flags.push_back(when(facts.shape.opaque_cube, kOpaqueCube) | when(facts.darkens_corners, kDarkensCorners) |
                    when(facts.closes_corners, kClosesCorners) | when(facts.emission > 0 || facts.full_bright, kEmits) |
                    when(block->has_quads || has_fluid, kShowsWhenOpen) |
                    when(block->has_unculled_quads || has_fluid, kShowsWhenBuried));
  }
  return flags;
}

void Neighborhood::Gather(const World& world, glm::ivec3 section, std::span<const std::uint8_t> flags_by_state) {
  const Section outside{.light = Cells<Light, kSectionCells>(world.OutsideLight())};
  std::array<const Section*, 27> around{};
  for (int i = 0; i < 27; ++i) {
    const Section* const found = world.SectionAt(section + glm::ivec3(i % 3, i / 9, i / 3 % 3) - 1);
    around[i] = found == nullptr ? &outside : found;
  }
  for (int y = -2; y < 18; ++y) {
    for (int z = -2; z < 18; ++z) {
      const Section* const* const row = &around[(9 * ((y >> 4) + 1)) + (3 * ((z >> 4) + 1))];
      const int first = CellIndex({0, y, z});
      const auto copy = [&](auto member, auto* out) {
        (row[0]->*member).template CopyRun<2>(first + 14, out);
        (row[1]->*member).template CopyRun<16>(first, out + 2);
        (row[2]->*member).template CopyRun<2>(first, out + 18);
      };
      copy(&Section::blocks, &states_[CellAt({-2, y, z})]);
      copy(&Section::light, &light_[CellAt({-2, y, z})]);
    }
  }
  blocks_ = world.palette().blocks();
  std::ranges::transform(states_, flags_.begin(), [&](StateId state) { return flags_by_state[state]; });
}

}  // namespace coreshot
