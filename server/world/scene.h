#pragma once

#include <map>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "base/stage_clock.h"
#include "world/fill.h"
#include "world/saved_world.h"
#include "world/world.h"

namespace coreshot {

// The chunks that the game draws around a camera.
struct ViewArea {
  glm::ivec2 centre{0};
  int radius_chunks = 0;

  [[nodiscard]] bool Contains(glm::ivec2 chunk) const {
    const glm::dvec2 gap = glm::max(glm::abs(chunk - centre) - 1, 0);
    return (gap.x * gap.x) + (gap.y * gap.y) < radius_chunks * radius_chunks;
  }
  // With those within `margin` of them.
  [[nodiscard]] std::vector<glm::ivec2> Chunks(int margin) const;
};

// Something to draw: a structure, which is all in memory, or a saved world, which is read as cameras ask for it.
// What a camera sees never depends on what was read for another.
class Scene {
 public:
  // `fills` are applied over `world`.
  Scene(std::shared_ptr<Resources> resources, std::unique_ptr<World> world, const std::vector<Fill>& fills,
        Diagnostics diagnostics, StageClock& clock);
  // `world` is empty, but its palette knows the states of `fills`.
  Scene(std::shared_ptr<Resources> resources, std::unique_ptr<World> world, SavedWorld save, std::vector<Fill> fills,
        Diagnostics diagnostics);

  [[nodiscard]] World& world() const { return *world_; }
  [[nodiscard]] Resources& resources() const { return *resources_; }
  // Null for a structure.
  [[nodiscard]] SavedWorld* save() { return save_ ? &*save_ : nullptr; }

  // Reads and lights what is needed to draw `area` as part of a larger world.
  void Surround(const ViewArea& area, StageClock& clock);
  // Reads `area` alone, so that it is drawn as if cut out. Not to be mixed with other areas.
  void CutOut(const ViewArea& area, StageClock& clock);

  // Counts the blocks that are not air, and reports what of them cannot be drawn. `area` is ignored for a structure.
  // It is an input error if they need the game's assets and the stack has none, or if every chunk is damaged.
  std::uint64_t Inspect(const ViewArea& area, Diagnostics& diagnostics) const;

 private:
  void Read(const std::vector<glm::ivec2>& positions, StageClock& clock);
  void ApplyFills(std::unique_ptr<Chunk>& chunk, glm::ivec2 position) const;
  void Finish(std::span<Chunk* const> added, StageClock& clock);
  void ReportDamage(const ViewArea& area, bool any_chunk_read, Diagnostics& diagnostics) const;

  std::shared_ptr<Resources> resources_;
  std::unique_ptr<World> world_;
  std::optional<SavedWorld> save_;
  std::vector<Fill> fills_;
  Diagnostics diagnostics_;
  std::map<std::pair<int, int>, std::string> tried_;  // each chunk asked of the save, and its damage if any
};

}  // namespace coreshot
