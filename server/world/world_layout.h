#pragma once

#include <map>
#include <optional>
#include <string>

#include "game/resource_id.h"
#include "game/settings.h"
#include "pack/file_tree.h"

// Where a saved world keeps its files.
namespace coreshot {

// The folder that holds the world: "", or in an archive one with its slash. A world of Bedrock Edition, or several
// worlds, is an input error.
std::string FindWorldRoot(const FileTree& files);

// By position, the index of each region file in one folder.
struct RegionFolder {
  std::string path;
  std::map<std::pair<int, int>, std::size_t> files;
};

// Of the dimension that has a name of its own, if one is given. It has no files when there is no such dimension.
RegionFolder FindRegions(const FileTree& files, const std::string& root, Dimension dimension,
                         const std::optional<ResourceId>& custom);
// The folder entities/ beside it.
RegionFolder FindEntityRegions(const FileTree& files, const RegionFolder& blocks);

bool IsRegionInsideTheWorld(std::int64_t coordinate);

}  // namespace coreshot
