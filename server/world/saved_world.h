#pragma once

#include <map>
#include <memory>
#include <optional>
#include <span>
#include <string>
#include <vector>

#include "pack/file_tree.h"
#include "world/level.h"
#include "world/region.h"
#include "world/world.h"

namespace coreshot {

// One dimension of a world as the game saves it. Regions are opened only when a chunk of theirs is asked for.
class SavedWorld {
 public:
  // Without a `dimension`: the saved player's if `follow_player`, else the first that has regions.
  SavedWorld(std::string name, std::shared_ptr<const FileTree> files, std::optional<Dimension> dimension,
             bool follow_player);
  // A lone region file, whatever its name.
  SavedWorld(std::string name, const Bytes& region_file, Dimension dimension);

  [[nodiscard]] const std::string& name() const { return name_; }
  [[nodiscard]] const Level& level() const { return level_; }
  [[nodiscard]] Dimension dimension() const { return dimension_; }
  [[nodiscard]] bool has_entities() const { return has_entities_; }
  [[nodiscard]] std::vector<glm::ivec2> RegionPositions() const;

  // Call this before the two below, which any thread may then call for those chunks.
  void OpenRegionsOf(std::span<const glm::ivec2> chunks);
  // The size of a stored chunk in sectors; 0 when there is none.
  [[nodiscard]] int Sectors(glm::ivec2 chunk) const;
  // Null when there is none or it is unfinished. A damaged one is an input error that names the file.
  [[nodiscard]] std::unique_ptr<Chunk> ReadChunk(glm::ivec2 position, World& world) const;

 private:
  struct RegionFile {
    std::string path;  // for messages
    std::size_t index = 0;
    std::optional<Region> open;
  };
  using Regions = std::map<std::pair<int, int>, RegionFile>;

  [[nodiscard]] Regions FindRegions(Dimension dimension) const;
  [[nodiscard]] const RegionFile* RegionOf(glm::ivec2 chunk) const;

  std::string name_;
  std::shared_ptr<const FileTree> files_;
  Level level_;
  Dimension dimension_ = Dimension::kOverworld;
  bool has_entities_ = false;
  Regions regions_;
};

}  // namespace coreshot
