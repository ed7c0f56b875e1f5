#include "entity/beacon_mesher.h"

#include "game/block_groups.h"
#include "game/facts.h"

namespace coreshot {
namespace {

constexpr int kTop = 1024;

// The beam has this colour from `start` blocks above the beacon.
struct Stretch {
  int start = 0;
  std::uint32_t color = 0;
};

std::string NameAt(const World& world, glm::ivec3 block) {
  return world.palette().StateOf(world.StateAt(block)).block.Short();
}

// None when the beacon is off.
std::vector<Stretch> FindStretches(const World& world, glm::ivec3 position) {
  for (int i = 0; i < 9; ++i) {
    const std::string below = NameAt(world, position + glm::ivec3((i % 3) - 1, -1, (i / 3) - 1));
    if (!groups::Contains("iron_block gold_block diamond_block emerald_block netherite_block", below)) return {};
  }
  std::vector<Stretch> stretches = {{0, DyeNumbered(0).color}};
  for (glm::ivec3 at = position + Step(Direction::kUp); world.SectionAt(at >> 4) != nullptr; ++at.y) {
    const std::string name = NameAt(world, at);
    if (world.palette().FactsOf(world.StateAt(at)).opacity >= 15 && name != "bedrock") return {};
    const std::optional<Dye> dye = DyeOfName(name);
    if (!dye || !groups::Contains("*_stained_glass *_stained_glass_pane", name)) continue;
    const std::uint32_t last = stretches.back().color;
    const std::uint32_t mean = (last & dye->color) + (((last ^ dye->color) & 0xFEFEFE) >> 1);
    stretches.push_back({at.y - position.y, stretches.size() == 1 ? dye->color : mean});
  }
  return stretches;
}

// Four walls around the y axis. `first` is one of their corners, on x and z.
void AddColumn(Canvas& canvas, const Material& material, const Pose& pose, glm::vec2 first, glm::vec2 heights,
               glm::vec2 v) {
  glm::vec2 from = first;
  for (int wall = 0; wall < 4; ++wall) {
    const glm::vec2 to(-from.y, from.x);
    canvas.AddQuad(material, pose,
                   {{{from.x, heights[1], from.y},
                     {from.x, heights[0], from.y},
                     {to.x, heights[0], to.y},
                     {to.x, heights[1], to.y}}},
                   {{{1, v[1]}, {1, v[0]}, {0, v[0]}, {0, v[1]}}});
    from = to;
  }
}

}  // namespace

void AddBeaconBeam(Canvas& canvas, const World& world, glm::ivec3 position, const Pose& block) {
  const std::vector<Stretch> stretches = FindStretches(world, position);
  const double ticks = std::fmod(canvas.Ticks(), 40);
  const auto scroll = static_cast<float>(glm::fract(-0.2 * ticks) - 1);
  const Pose axis = block.Moved({0.5, 0, 0.5});
  canvas.light = kFullLight;
  for (std::size_t i = 0; i < stretches.size(); ++i) {
    const auto [start, color] = stretches[i];
    const glm::vec2 heights(start, i + 1 < stretches.size() ? stretches[i + 1].start : start + kTop);
    const float length = heights[1] - heights[0];
    const Surface surface = canvas.Texture("beacon_beam");
    AddColumn(canvas, {RenderType::kBeaconBeam, surface, 0xFF000000 | color}, axis.TurnedY((2.25 * ticks) - 45),
              {0, 0.2F}, heights, {scroll, scroll + (2.5F * length)});
    AddColumn(canvas, {RenderType::kBeaconGlow, surface, 0x20000000 | color}, axis, {-0.25F, -0.25F}, heights,
              {scroll, scroll + length});
  }
}

}  // namespace coreshot
