#include "world/light.h"

#include <oneapi/tbb/parallel_for_each.h>

#include <set>

namespace coreshot {
namespace {

// Where a channel lies in a Light.
enum Channel : std::uint8_t { kBlockChannel = 0, kSkyChannel = 4 };

// What light needs to know of each state, close together.
struct Optics {
  std::uint8_t opacity = 0;
  std::uint8_t emission = 0;
  const BlockShape* shape = nullptr;  // where the shape matters

  [[nodiscard]] bool IsClear() const { return opacity == 0 && shape == nullptr; }
};

bool ShapesBlock(const Optics& from, const Optics& to, Direction step) {
  if (from.shape == nullptr && to.shape == nullptr) return false;
  FaceMask covered;
  if (from.shape != nullptr) covered |= from.shape->faces[step];
  if (to.shape != nullptr) covered |= to.shape->faces[Opposite(step)];
  return covered.all();
}

// Spreads one channel within one chunk. A cell is y << 8 | z << 4 | x, with y counted from the chunk's bottom.
class ChunkLighter {
 public:
  ChunkLighter(Chunk& chunk, std::span<const Optics> optics, Channel channel)
      : chunk_(chunk), optics_(optics), channel_(channel), height_(16 * static_cast<int>(chunk.sections.size())) {}

  void AddSky() {
    int open_from = height_;  // everything from here up is clear
    const auto is_clear = [&](StateId state) { return optics_[state].IsClear(); };
    while (open_from > 0 && std::ranges::all_of(chunk_.sections[(open_from / 16) - 1].states, is_clear)) {
      open_from -= 16;
      chunk_.sections[open_from / 16].light = Cells<Light, kSectionCells>(kFullSky);
    }
    std::array<int, 256> floors{};
    for (int column = 0; column < 256; ++column) floors[column] = FillColumn(column, open_from);
    // Only the foot of a column, and the part of it beside a higher foot, has darker neighbours.
    for (int column = 0; column < 256; ++column) {
      int top = floors[column] + 1;
      for (const Direction side : kHorizontalDirections) {
        if (const int beside = Neighbor(column, side); beside >= 0) top = std::max(top, floors[beside]);
      }
      for (int y = floors[column]; y < std::min(top, height_); ++y) queue_.push_back(y << 8 | column);
    }
    Spread();
  }

  void AddEmitters() {
    const auto emits = [&](StateId state) { return optics_[state].emission > 0; };
    for (int base = 0; base < height_ * 256; base += kSectionCells) {
      if (std::ranges::none_of(SectionOf(base).states, emits)) continue;
      for (int cell = base; cell < base + kSectionCells; ++cell) {
        if (const int emission = OpticsAt(cell).emission; emission > 0) Raise(cell, emission);
      }
    }
    Spread();
  }

  // Lets in the light of the chunk on one side. Says whether anything got brighter.
  bool PullFrom(const Chunk& neighbor, Direction side) {
    const int stride = Axis(side) == 0 ? 16 : 1;
    const int far_edge = Axis(side) == 0 ? 15 : 15 * 16;
    const int our_edge = IsPositive(side) ? far_edge : 0;
    for (int base = 0; base < height_ * 256; base += kSectionCells) {
      const Section* const theirs = neighbor.At(chunk_.lowest_section + (base / kSectionCells));
      if (theirs == nullptr || !CouldBrighten(*theirs, SectionOf(base))) continue;
      for (int i = 0; i < 256; ++i) {
        const int cell = (i >> 4 << 8) + ((i & 15) * stride) + our_edge;
        const int facing = cell ^ far_edge;
        Offer(base + cell, LevelOf(theirs->light[facing]), optics_[theirs->blocks[facing]], Opposite(side));
      }
    }
    const bool changed = !queue_.empty();
    Spread();
    return changed;
  }

 private:
  [[nodiscard]] Section& SectionOf(int cell) const { return chunk_.sections[cell / kSectionCells]; }
  [[nodiscard]] const Optics& OpticsAt(int cell) const { return optics_[SectionOf(cell).blocks[cell % kSectionCells]]; }
  [[nodiscard]] int LevelOf(Light light) const { return (light >> channel_) & 15; }
  [[nodiscard]] int LevelAt(int cell) const { return LevelOf(SectionOf(cell).light[cell % kSectionCells]); }

  [[nodiscard]] bool CouldBrighten(const Section& from, const Section& to) const {
    const int brightest = from.light.IsUniform() ? LevelOf(from.light[0]) : 15;
    const int darkest = to.light.IsUniform() ? LevelOf(to.light[0]) : 0;
    return brightest > darkest + 1;
  }

  // -1 outside the chunk.
  [[nodiscard]] int Neighbor(int cell, Direction step) const {
    const glm::ivec3 at = glm::ivec3(cell & 15, cell >> 8, (cell >> 4) & 15) + Step(step);
    const bool inside = ((at.x | at.z) & ~15) == 0 && at.y >= 0 && at.y < height_;
    return inside ? at.y << 8 | at.z << 4 | at.x : -1;
  }

  // Gives full light to a column from `top` down to the first obstacle, and returns the lowest y that has it.
  int FillColumn(int column, int top) {
    const Optics* above = &optics_[kAir];
    for (int y = top - 1; y >= 0; --y) {
      const int cell = y << 8 | column;
      const Optics& here = OpticsAt(cell);
      if (here.opacity > 0 || ShapesBlock(*above, here, Direction::kDown)) return y + 1;
      SectionOf(cell).light.Set(cell % kSectionCells, kFullSky);
      above = &here;
    }
    return 0;
  }

  void Raise(int cell, int level) {
    auto& light = SectionOf(cell).light;
    light.Set(cell % kSectionCells, (light[cell % kSectionCells] & ~(15 << channel_)) | level << channel_);
    queue_.push_back(cell);
  }

  void Offer(int cell, int from_level, const Optics& from, Direction step) {
    const int current = LevelAt(cell);
    if (from_level <= current + 1) return;
    const Optics& here = OpticsAt(cell);
    const int level = from_level - std::max<int>(1, here.opacity);
    if (level > current && !ShapesBlock(from, here, step)) Raise(cell, level);
  }

  void Spread() {
    for (std::size_t next = 0; next < queue_.size(); ++next) {  // NOLINT(modernize-loop-convert): the queue grows
      const int cell = queue_[next];
      const int level = LevelAt(cell);
      const Optics& here = OpticsAt(cell);
#pragma GCC unroll 6
      for (const Direction step : kDirections) {
        if (const int neighbor = Neighbor(cell, step); neighbor >= 0) Offer(neighbor, level, here, step);
      }
    }
    queue_.clear();
  }

  Chunk& chunk_;
  std::span<const Optics> optics_;
  Channel channel_;
  int height_;
  std::vector<int> queue_;
};

std::vector<Optics> OpticsOf(const Palette& palette) {
  std::vector<Optics> optics;
  for (const Block* block : palette.blocks()) {
    const BlockFacts& facts = block->facts;
    optics.push_back({facts.opacity, facts.emission, facts.shape_blocks_light ? &facts.shape : nullptr});
  }
  return optics;
}

Chunk* Beside(const World& world, const Chunk& chunk, Direction side) {
  return world.ChunkAt(chunk.position + glm::ivec2(Step(side).x, Step(side).z));
}

bool PullFromNeighbors(const World& world, Chunk& chunk, std::span<const Optics> optics) {
  bool changed = false;
  for (const Channel channel : {kSkyChannel, kBlockChannel}) {
    ChunkLighter lighter(chunk, optics, channel);
    for (const Direction side : kHorizontalDirections) {
      if (const Chunk* neighbor = Beside(world, chunk, side)) changed |= lighter.PullFrom(*neighbor, side);
    }
  }
  return changed;
}

// Light only ever rises towards the one solution, so the order of the work does not show in the result.
void SpreadBetweenChunks(const World& world, std::set<Chunk*> stale, std::span<const Optics> optics) {
  // Chunks of one colour of a chessboard do not touch, so they can work at the same time.
  for (int color = 0; !stale.empty(); color ^= 1) {
    std::vector<std::pair<Chunk*, bool>> work;
    std::erase_if(stale, [&](Chunk* chunk) {
      const bool its_turn = ((chunk->position.x + chunk->position.y) & 1) == color;
      if (its_turn && chunk->light == LightSource::kComputed) work.emplace_back(chunk, false);
      return its_turn;
    });
    tbb::parallel_for_each(work, [&](auto& job) { job.second = PullFromNeighbors(world, *job.first, optics); });
    for (const auto& [chunk, changed] : work) {
      for (const Direction side : kHorizontalDirections) {
        if (Chunk* neighbor = Beside(world, *chunk, side); changed && neighbor != nullptr) stale.insert(neighbor);
      }
    }
  }
}

}  // namespace

void LightChunks(World& world, std::span<Chunk* const> added) {
  const std::vector<Optics> optics = OpticsOf(world.palette());
  tbb::parallel_for_each(added, [&](Chunk* chunk) {
    if (chunk->light == LightSource::kStored) return;
    for (Section& section : chunk->sections) section.light = Cells<Light, kSectionCells>();
    if (world.HasSkyLight()) ChunkLighter(*chunk, optics, kSkyChannel).AddSky();
    ChunkLighter(*chunk, optics, kBlockChannel).AddEmitters();
  });
  std::set<Chunk*> stale(added.begin(), added.end());
  for (const Chunk* chunk : added) {
    for (const Direction side : kHorizontalDirections) {
      if (Chunk* neighbor = Beside(world, *chunk, side)) stale.insert(neighbor);
    }
  }
  SpreadBetweenChunks(world, std::move(stale), optics);
}

}  // namespace coreshot
