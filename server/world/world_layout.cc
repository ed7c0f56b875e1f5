#include "world/world_layout.h"

#include <set>

#include "base/enum_array.h"
#include "base/limits.h"
#include "base/text.h"
#include "world/nbt.h"

namespace coreshot {
namespace {

// r.<x>.<z>.<extension>
std::optional<std::pair<int, int>> ParseRegionName(std::string_view name, std::string_view extension) {
  const std::vector<std::string_view> parts = Split(name, '.');
  if (parts.size() != 4 || parts[0] != "r" || parts[3] != extension) return std::nullopt;
  const std::optional<int> x = ParseInt(parts[1]);
  const std::optional<int> z = ParseInt(parts[2]);
  if (!x || !z || !IsRegionInsideTheWorld(*x) || !IsRegionInsideTheWorld(*z)) return std::nullopt;
  return std::pair(*x, *z);
}

RegionFolder List(const FileTree& files, const std::string& path) {
  RegionFolder folder{path};
  const std::vector<std::string_view>& paths = files.paths();
  // The game leaves the files of before 1.2 in place when it converts them.
  for (const std::string_view extension : {"mca", "mcr"}) {
    for (std::size_t index = 0; index < paths.size(); ++index) {
      if (!paths[index].starts_with(path)) continue;
      if (const auto position = ParseRegionName(paths[index].substr(path.size()), extension))
        folder.files[*position] = index;
    }
    if (!folder.files.empty()) break;
  }
  return folder;
}

// What comes before the folders that the game makes.
std::string_view RootAbove(std::string_view folder) {
  if (const std::size_t at = folder.find("dimensions/");
      at != std::string_view::npos && (at == 0 || folder[at - 1] == '/'))
    return folder.substr(0, at);
  for (const std::string_view own : {"region/", "entities/", "poi/", "DIM-1/", "DIM1/"}) {
    if (folder == own || folder.ends_with(fmt::format("/{}", own))) folder.remove_suffix(own.size());
  }
  return folder;
}

}  // namespace

bool IsRegionInsideTheWorld(std::int64_t coordinate) {
  return std::abs(coordinate) <= (limits::kWorldRadiusBlocks / 512) + 1;
}

std::string FindWorldRoot(const FileTree& files) {
  std::set<std::string> roots;
  bool bedrock = false;
  for (const std::string_view path : files.paths()) {
    const std::string_view name = path.substr(path.rfind('/') + 1);
    bedrock |= name == "levelname.txt" || path.ends_with("db/CURRENT");
    if (ParseRegionName(name, "mca") || ParseRegionName(name, "mcr"))
      roots.emplace(RootAbove(path.substr(0, path.size() - name.size())));
  }
  if (roots.empty() && bedrock) FailBedrock("a world");
  if (roots.empty()) return "";
  // A server keeps world_nether and world_the_end beside its world, and a backup may lie inside one.
  const std::string& first = *roots.begin();
  const std::string_view stem = std::string_view(first).substr(0, first.empty() ? 0 : first.size() - 1);
  const auto belongs = [&](const std::string& root) {
    return root.starts_with(first) || root == fmt::format("{}_nether/", stem) ||
           root == fmt::format("{}_the_end/", stem);
  };
  if (!std::ranges::all_of(roots, belongs))
    FailInput("it holds several worlds ({}); give one of them", ListSome({roots.begin(), roots.end()}, 4));
  return first;
}

RegionFolder FindRegions(const FileTree& files, const std::string& root, Dimension dimension,
                         const std::optional<ResourceId>& custom) {
  if (custom) return List(files, fmt::format("{}dimensions/{}/{}/region/", root, custom->name_space(), custom->path()));
  const std::string stem = root.substr(0, root.empty() ? 0 : root.size() - 1);
  // From 26.1; until then; and a folder that is itself region/, or as a server has it.
  const EnumArray<Dimension, std::array<std::string, 3>, 3> places = {{{
      {root + "dimensions/minecraft/overworld/region/", root + "region/", root},
      {root + "dimensions/minecraft/the_nether/region/", root + "DIM-1/region/", stem + "_nether/DIM-1/region/"},
      {root + "dimensions/minecraft/the_end/region/", root + "DIM1/region/", stem + "_the_end/DIM1/region/"},
  }}};
  for (const std::string& place : places[dimension]) {
    if (RegionFolder folder = List(files, place); !folder.files.empty()) return folder;
  }
  return {places[dimension][1]};
}

RegionFolder FindEntityRegions(const FileTree& files, const RegionFolder& blocks) {
  constexpr std::string_view kOwn = "region/";
  if (!blocks.path.ends_with(kOwn)) return {};
  return List(files, blocks.path.substr(0, blocks.path.size() - kOwn.size()) + "entities/");
}

}  // namespace coreshot
