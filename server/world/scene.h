#pragma once

#include <map>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "base/stage_clock.h"
#include "world/fill.h"
#include "world/function.h"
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

struct SceneParts {
  std::shared_ptr<Resources> resources;
  std::unique_ptr<World> world;    // its palette knows the states of the additions
  std::optional<SavedWorld> save;  // with one, `world` has no chunks yet
  Additions additions;
  std::optional<BlockBox> crop;  // everything outside it is air
  Diagnostics diagnostics;
};

// Something to draw: a structure, which is all in memory, or a saved world, which is read as cameras ask for it.
// What a camera sees never depends on what was read for another.
class Scene {
 public:
  Scene(SceneParts parts, StageClock& clock);

  [[nodiscard]] World& world() const { return *world_; }
  [[nodiscard]] Resources& resources() const { return *resources_; }
  // Null for a structure.
  [[nodiscard]] SavedWorld* save() { return save_ ? &*save_ : nullptr; }

  [[nodiscard]] const std::optional<BlockBox>& crop() const { return crop_; }
  [[nodiscard]] std::span<const Particle> particles() const { return additions_.particles; }
  // Both are in a fixed order, and ignore `area` for a structure.
  [[nodiscard]] std::vector<Chunk*> ChunksIn(const ViewArea& area) const;
  [[nodiscard]] std::vector<const Entity*> EntitiesIn(const ViewArea& area) const;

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
  Additions additions_;
  std::optional<BlockBox> crop_;
  Diagnostics diagnostics_;
  std::map<std::pair<int, int>, std::string> tried_;  // each chunk asked of the save, and its damage if any
};

}  // namespace coreshot
