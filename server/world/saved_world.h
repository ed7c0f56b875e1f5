#pragma once

#include <atomic>
#include <map>
#include <memory>
#include <string>

#include "world/level.h"
#include "world/region.h"
#include "world/world.h"
#include "world/world_layout.h"

namespace coreshot {

// One dimension of a world as the game saves it. Regions are opened only when a chunk of theirs is asked for.
class SavedWorld {
 public:
  struct Choice {
    // With neither: the saved player's if `follow_player`, else the first that has regions.
    std::optional<Dimension> dimension;
    std::optional<ResourceId> custom_dimension;
    bool follow_player = false;
  };
  SavedWorld(std::string name, std::shared_ptr<const FileTree> files, const Choice& choice);
  // A lone region file, whatever its name.
  SavedWorld(std::string name, const Bytes& region_file, Dimension dimension);

  [[nodiscard]] const std::string& name() const { return name_; }
  [[nodiscard]] const Level& level() const { return level_; }
  [[nodiscard]] Dimension dimension() const { return dimension_; }
  [[nodiscard]] std::vector<glm::ivec2> RegionPositions() const;

  // Call this before the two below, which any thread may then call for those chunks.
  void OpenRegionsOf(std::span<const glm::ivec2> chunks);
  [[nodiscard]] bool Has(glm::ivec2 chunk) const;

  struct Reading {
    std::unique_ptr<Chunk> chunk;  // null when there is none, or it is unfinished or damaged
    std::string damage;            // to it or to its entities, with the file's name
  };
  // `oversized` counts the chunks that inflate beyond their limit. Each takes long to find out, so more than a few are
  // an input error.
  [[nodiscard]] Reading ReadChunk(glm::ivec2 position, World& world, std::atomic<int>& oversized) const;

 private:
  // The regions of blocks, or those of entities.
  struct Regions : RegionFolder {
    std::map<std::pair<int, int>, Region> open;
    std::map<std::pair<int, int>, std::string> damage;
    std::map<std::pair<int, int>, Bytes> external_chunks;

    [[nodiscard]] const Region* Of(glm::ivec2 chunk) const;
  };

  void ReadLevelFiles(const std::string& root);
  void OpenExternalChunks(Regions& regions, std::span<const glm::ivec2> chunks) const;
  [[nodiscard]] std::string NameOf(const Regions& regions, glm::ivec2 chunk) const;

  std::string name_;
  std::shared_ptr<const FileTree> files_;  // null for a lone region
  Level level_;
  Dimension dimension_ = Dimension::kOverworld;
  Regions blocks_;
  Regions entities_;
};

}  // namespace coreshot
