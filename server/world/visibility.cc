#include "world/visibility.h"

#include <bit>
#include <glm/geometric.hpp>
#include <glm/matrix.hpp>

namespace coreshot {
namespace {

constexpr std::uint8_t kAllSides = 0b111111;
constexpr Connectivity kOpenEveryWay = {kAllSides, kAllSides, kAllSides, kAllSides, kAllSides, kAllSides};

// Bit x of row y << 4 | z.
using Rows = std::array<std::uint16_t, 256>;

// Clears the region of `open` that touches the lowest open cell of `first_row`, and returns the sides it reaches.
std::uint8_t Flood(Rows& open, int first_row) {
  thread_local std::vector<std::pair<int, unsigned>> stack;
  stack.emplace_back(first_row, 1U << std::countr_zero(open[first_row]));
  std::uint8_t sides = 0;
  while (!stack.empty()) {
    const auto [row, seeds] = stack.back();
    stack.pop_back();
    unsigned run = seeds & open[row];
    if (run == 0) continue;
    for (unsigned before = 0; before != run;) {
      before = run;
      run |= (run << 1 | run >> 1) & open[row];
    }
    open[row] &= ~run;
    if ((run & 1) != 0) sides |= Bit(Direction::kWest);
    if ((run >> 15) != 0) sides |= Bit(Direction::kEast);
    const auto step = [&](Direction side, bool at_edge, int next) {
      if (at_edge) sides |= Bit(side);
      if (!at_edge && (open[next] & run) != 0) stack.emplace_back(next, run);
    };
    step(Direction::kDown, row < 16, row - 16);
    step(Direction::kUp, row >= 240, row + 16);
    step(Direction::kNorth, (row & 15) == 0, row - 1);
    step(Direction::kSouth, (row & 15) == 15, row + 1);
  }
  return sides;
}

Connectivity FindConnectivity(const Section& section, std::span<const std::uint8_t> is_open) {
  const auto open_states = std::ranges::count_if(section.states, [&](StateId state) { return is_open[state] != 0; });
  if (open_states == 0) return {};
  if (open_states == std::ssize(section.states)) return kOpenEveryWay;
  Rows open{};
  int open_cells = 0;
  for (int row = 0; row < 256; ++row) {
    std::array<StateId, 16> states{};
    section.blocks.CopyRun<16>(16 * row, states.data());
    unsigned bits = 0;
    for (int x = 0; x < 16; ++x) bits |= is_open[states[x]] << x;
    open[row] = bits;
    open_cells += std::popcount(bits);
  }
  if (kSectionCells - open_cells < 256) return kOpenEveryWay;  // too few blocks to wall off a side
  Connectivity connectivity{};
  for (int row = 0; row < 256; ++row) {
    while (open[row] != 0) {
      const std::uint8_t sides = Flood(open, row);
      for (const Direction side : kDirections) connectivity[side] |= (sides & Bit(side)) != 0 ? sides : 0;
    }
  }
  return connectivity;
}

// A breadth-first search that only ever steps away from the camera.
class SectionSearch {
 public:
  SectionSearch(const World& world, glm::dvec3 eye, const ViewArea& area)
      : world_(world), area_(area), start_(glm::ivec3(glm::floor(eye)) >> 4), low_y_(start_.y), high_y_(start_.y) {
    for (const Block* block : world.palette().blocks()) is_open_.push_back(block->facts.shape.opaque_cube ? 0 : 1);
    // From inside a wall a spectator sees the caves all around.
    sees_through_walls_ = is_open_[world.StateAt(glm::floor(eye))] == 0;
    for (const Chunk* chunk : world.Chunks()) {
      if (!area.Contains(chunk->position)) continue;
      low_y_ = std::min(low_y_, chunk->lowest_section);
      high_y_ = std::max(high_y_, chunk->EndSection() - 1);
    }
    low_y_ = std::max(low_y_, start_.y - area.radius_chunks);
    high_y_ = std::min(high_y_, start_.y + area.radius_chunks);
    nodes_.resize(static_cast<std::size_t>(Side()) * Side() * (high_y_ - low_y_ + 1));
  }

  std::vector<glm::ivec3> Run() {
    std::vector<glm::ivec3> found;
    queue_ = {start_};
    for (std::size_t next = 0; next < queue_.size(); ++next) {  // NOLINT(modernize-loop-convert): the queue grows
      const glm::ivec3 position = queue_[next];
      Section* const section = world_.SectionAt(position);
      if (section != nullptr && section->non_air > 0) found.push_back(position);
      const Node node = NodeAt(position);
      const std::uint8_t exits = next == 0 || sees_through_walls_ ? kAllSides : Exits(section, node.entered_through);
      for (const Direction step : kDirections) {
        if ((exits & Bit(step)) != 0 && (node.steps & Bit(Opposite(step))) == 0) Enter(position, node, step);
      }
    }
    return found;
  }

 private:
  struct Node {
    std::uint8_t steps = 0;  // the directions taken to get here
    std::uint8_t entered_through = 0;
  };

  [[nodiscard]] int Side() const { return (2 * area_.radius_chunks) + 1; }

  Node& NodeAt(glm::ivec3 position) {
    const glm::ivec3 at = position - glm::ivec3(start_.x - area_.radius_chunks, low_y_, start_.z - area_.radius_chunks);
    return nodes_[(((at.y * Side()) + at.z) * Side()) + at.x];
  }

  std::uint8_t Exits(Section* section, std::uint8_t entered_through) const {
    if (section == nullptr) return kAllSides;
    if (!section->connectivity) section->connectivity = FindConnectivity(*section, is_open_);
    std::uint8_t exits = 0;
    for (const Direction side : kDirections)
      exits |= (entered_through & Bit(side)) != 0 ? (*section->connectivity)[side] : 0;
    return exits;
  }

  void Enter(glm::ivec3 from, const Node& parent, Direction step) {
    const glm::ivec3 position = from + Step(step);
    if (position.y < low_y_ || position.y > high_y_ || !area_.Contains({position.x, position.z})) return;
    Node& node = NodeAt(position);
    if (node.entered_through == 0) {
      node.steps = parent.steps | Bit(step);
      queue_.push_back(position);
    }
    node.entered_through |= Bit(Opposite(step));
  }

  const World& world_;
  ViewArea area_;
  glm::ivec3 start_;
  int low_y_;
  int high_y_;
  std::vector<std::uint8_t> is_open_;
  bool sees_through_walls_ = false;
  std::vector<Node> nodes_;
  std::vector<glm::ivec3> queue_;
};

}  // namespace

Frustum::Frustum(const glm::dmat4& clip_from_world) {
  const glm::dmat4 rows = glm::transpose(clip_from_world);
  planes_ = {rows[3] + rows[0], rows[3] - rows[0], rows[3] + rows[1], rows[3] - rows[1]};
}

bool Frustum::Touches(glm::dvec3 low, glm::dvec3 high) const {
  return std::ranges::all_of(planes_, [&](const glm::dvec4& plane) {
    const glm::dvec3 deepest = glm::mix(low, high, glm::greaterThan(glm::dvec3(plane), glm::dvec3(0)));
    return glm::dot(plane, glm::dvec4(deepest, 1)) >= 0;
  });
}

Frustum Frustum::PulledBack(const Camera& camera) const {
  const glm::dvec3 low = glm::floor(camera.eye / 8.0) * 8.0 - camera.eye;
  const glm::dvec3 high = glm::ceil(camera.eye / 8.0) * 8.0 - camera.eye;
  const glm::dvec3 forward = Forward(camera.heading);
  double distance = 0;
  for (const glm::dvec4& plane : planes_) {
    const glm::dvec3 normal(plane);
    const glm::dvec3 shallowest = glm::mix(high, low, glm::greaterThan(normal, glm::dvec3(0)));
    distance = std::max(distance, -glm::dot(normal, shallowest) / glm::dot(normal, forward));
  }
  Frustum pulled = *this;
  for (glm::dvec4& plane : pulled.planes_)
    plane.w += glm::dot(glm::dvec3(plane), forward) * std::ceil(distance / 4) * 4;
  return pulled;
}

std::vector<glm::ivec3> ReachableSections(const World& world, glm::dvec3 eye, const ViewArea& area) {
  return SectionSearch(world, eye, area).Run();
}

std::vector<glm::ivec3> AllSections(const World& world, glm::dvec3 forward) {
  std::vector<glm::ivec3> sections;
  for (const Chunk* chunk : world.Chunks()) {
    for (int y = chunk->lowest_section; y < chunk->EndSection(); ++y) {
      if (chunk->At(y)->non_air > 0) sections.emplace_back(chunk->position.x, y, chunk->position.y);
    }
  }
  std::ranges::stable_sort(sections, {}, [&](glm::ivec3 section) { return glm::dot(glm::dvec3(section), forward); });
  return sections;
}

}  // namespace coreshot
