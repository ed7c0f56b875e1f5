#include "world/saved_world.h"

#include <set>

#include "base/limits.h"
#include "base/text.h"
#include "world/anvil_chunk.h"

namespace coreshot {
namespace {

// Until 1.21.11, from 26.1, and for a folder that is itself region/.
const EnumArray<Dimension, std::vector<std::string_view>, 3>& RegionFolders() {
  static const EnumArray<Dimension, std::vector<std::string_view>, 3> kFolders = {{{
      {"dimensions/minecraft/overworld/region/", "region/", ""},
      {"dimensions/minecraft/the_nether/region/", "DIM-1/region/"},
      {"dimensions/minecraft/the_end/region/", "DIM1/region/"},
  }}};
  return kFolders;
}

bool IsInsideTheWorld(int region) { return std::abs(std::int64_t{region}) <= (limits::kWorldRadiusBlocks / 512) + 1; }

// r.<x>.<z>.mca
std::optional<std::pair<int, int>> ParseRegionName(std::string_view name) {
  const std::vector<std::string_view> parts = Split(name, '.');
  if (parts.size() != 4 || parts[0] != "r" || parts[3] != "mca") return std::nullopt;
  const std::optional<int> x = ParseInt(parts[1]);
  const std::optional<int> z = ParseInt(parts[2]);
  if (!x || !z || !IsInsideTheWorld(*x) || !IsInsideTheWorld(*z)) return std::nullopt;
  return std::pair(*x, *z);
}

// From the first chunk that can be read.
std::pair<int, int> PositionOf(const Region& region) {
  std::string failure = "the region holds no chunks";
  for (int slot = 0; slot < Region::kSlots; ++slot) {
    if (region.Sectors(slot) == 0) continue;
    try {
      const NbtDocument document(region.Read(slot));
      const Nbt chunk = document.root()["Level"] ? document.root()["Level"] : document.root();
      if (!chunk["xPos"]) FailInput("it holds no blocks (is this a file of the entities or poi folder?)");
      const std::pair<int, int> position(chunk["xPos"].Int() >> 5, chunk["zPos"].Int() >> 5);
      if (IsInsideTheWorld(position.first) && IsInsideTheWorld(position.second)) return position;
    } catch (const Error& error) {
      failure = fmt::format("no chunk can be read: {}", error.what());
    }
  }
  FailInput("{}", failure);
}

}  // namespace

SavedWorld::SavedWorld(std::string name, std::shared_ptr<const FileTree> files, std::optional<Dimension> dimension,
                       bool follow_player)
    : name_(std::move(name)), files_(std::move(files)) {
  if (const std::optional<std::size_t> index = files_->Find("level.dat")) {
    files_->Require({*index});
    level_ = NamingFile(name_ + "/level.dat", [&] { return ReadLevel(files_->Read(*index)); });
  }
  has_entities_ = std::ranges::any_of(files_->paths(), [](auto path) { return path.find("entities/r.") != path.npos; });
  std::vector candidates = {Dimension::kOverworld, Dimension::kNether, Dimension::kEnd};
  if (follow_player && level_.player && level_.player->dimension) {
    candidates.insert(candidates.begin(), *level_.player->dimension);
  }
  if (dimension) candidates = {*dimension};
  for (const Dimension candidate : candidates) {
    dimension_ = candidate;
    regions_ = FindRegions(candidate);
    if (!regions_.empty()) return;
  }
  FailInput("{}: not a Java Edition world{}: there is no {}r.X.Z.mca in it", name_,
            dimension ? " with that dimension" : "", RegionFolders()[candidates.front()][1]);
}

SavedWorld::SavedWorld(std::string name, const Bytes& region_file, Dimension dimension)
    : name_(std::move(name)), dimension_(dimension) {
  NamingFile(name_, [&] {
    const Region region(region_file);
    regions_[PositionOf(region)] = {.path = name_, .open = region};
  });
}

SavedWorld::Regions SavedWorld::FindRegions(Dimension dimension) const {
  Regions regions;
  const std::vector<std::string_view>& paths = files_->paths();
  for (const std::string_view folder : RegionFolders()[dimension]) {
    for (std::size_t index = 0; index < paths.size(); ++index) {
      if (!paths[index].starts_with(folder)) continue;
      if (const auto position = ParseRegionName(paths[index].substr(folder.size()))) {
        regions[*position] = {fmt::format("{}/{}", name_, paths[index]), index};
      }
    }
    if (!regions.empty()) break;
  }
  return regions;
}

std::vector<glm::ivec2> SavedWorld::RegionPositions() const {
  std::vector<glm::ivec2> positions;
  positions.reserve(regions_.size());
  for (const auto& [position, file] : regions_) positions.emplace_back(position.first, position.second);
  return positions;
}

const SavedWorld::RegionFile* SavedWorld::RegionOf(glm::ivec2 chunk) const {
  const auto found = regions_.find({chunk.x >> 5, chunk.y >> 5});
  return found == regions_.end() ? nullptr : &found->second;
}

void SavedWorld::OpenRegionsOf(std::span<const glm::ivec2> chunks) {
  std::set<std::size_t> wanted;
  for (const glm::ivec2 chunk : chunks) {
    if (const RegionFile* file = RegionOf(chunk); file != nullptr && !file->open) wanted.insert(file->index);
  }
  if (wanted.empty()) return;
  files_->Require({wanted.begin(), wanted.end()});
  for (auto& entry : regions_) {
    RegionFile& file = entry.second;
    if (wanted.contains(file.index))
      file.open = NamingFile(file.path, [&] { return Region(files_->Read(file.index)); });
  }
}

int SavedWorld::Sectors(glm::ivec2 chunk) const {
  const RegionFile* const file = RegionOf(chunk);
  return file != nullptr && file->open ? file->open->Sectors(Region::SlotOf(chunk)) : 0;
}

std::unique_ptr<Chunk> SavedWorld::ReadChunk(glm::ivec2 position, World& world) const {
  const RegionFile* const file = RegionOf(position);
  if (Sectors(position) == 0 || !file->open) return nullptr;
  const Region& region = *file->open;
  return NamingFile(fmt::format("{}: chunk {}, {}", file->path, position.x, position.y), [&] {
    std::unique_ptr<Chunk> chunk = ReadAnvilChunk(NbtDocument(region.Read(Region::SlotOf(position))).root(), world);
    if (chunk) chunk->position = position;  // the game, too, goes by the place in the file
    return chunk;
  });
}

}  // namespace coreshot
