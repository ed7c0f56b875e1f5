#include "client/local_files.h"

#include <oneapi/tbb/parallel_for_each.h>

#include <algorithm>
#include <array>
#include <functional>

#include "base/digest.h"
#include "base/file.h"
#include "base/text.h"

namespace coreshot {
namespace {

namespace fs = std::filesystem;

enum class Links : std::uint8_t { kInsideOnly, kAnywhere };

// A pack from a stranger must not make us upload some other file of this machine.
void CheckInside(const fs::path& file, const fs::path& root) {
  if (fs::weakly_canonical(file).lexically_relative(fs::canonical(root)).native().starts_with("..")) {
    FailInput("{}: a symbolic link leads out of {}; put a copy in its place", file.native(), root.native());
  }
}

// The files under `root` whose relative path is `wanted`, sorted. Hidden folders, such as .git, are left out.
v1::FileSet List(const fs::path& root, const std::function<bool(std::string_view)>& wanted, Links links) {
  std::vector<std::string> paths;
  bool any_link = false;
  try {
    const std::size_t prefix = (root / "").native().size();
    for (auto entry = fs::recursive_directory_iterator(root, fs::directory_options::follow_directory_symlink);
         entry != fs::recursive_directory_iterator(); ++entry) {
      const std::string path = entry->path().native().substr(prefix);
      any_link |= entry->is_symlink();
      const bool folder = entry->is_directory();
      if (folder ? entry->path().filename().native().starts_with('.') : !wanted(path) || Printable(path) != path) {
        entry.disable_recursion_pending();
      } else if (!folder) {
        if (any_link && links == Links::kInsideOnly) CheckInside(entry->path(), root);
        paths.push_back(path);
      }
    }
  } catch (const fs::filesystem_error& error) {
    FailInput("{}: {}", (error.path1().empty() ? root : error.path1()).native(), error.code().message());
  }
  std::ranges::sort(paths);
  v1::FileSet files;
  files.set_name(Printable(root.has_filename() ? root.native() : root.parent_path().native()));
  for (std::string& path : paths) files.add_files()->set_path(std::move(path));
  return files;
}

bool IsPackFile(std::string_view path) {
  constexpr std::array kExtensions = {".json", ".png", ".mcmeta", ".vsh", ".fsh", ".glsl"};
  const std::string_view in_overlay = path.substr(path.find('/') + 1);
  const bool loaded = path.starts_with("assets/") || in_overlay.starts_with("assets/") ||
                      (path.starts_with("data/") && path.find("/worldgen/biome/") != std::string_view::npos);
  // The server points out a pack.mcmeta that lies one folder too deep.
  return path == "version.json" || path == "fabric.mod.json" || in_overlay == "pack.mcmeta" ||
         (loaded && std::ranges::any_of(kExtensions, [&](const char* extension) { return path.ends_with(extension); }));
}

}  // namespace

v1::Digest LocalFiles::Read(const fs::path& path) {
  const Bytes content(ReadFile(path));
  v1::Digest digest;
  digest.set_sha256(Sha256().Add(content.view()).Hex());
  digest.set_size_bytes(content.view().size());
  const std::scoped_lock lock(mutex_);
  by_sha256_.emplace(digest.sha256(), content);
  return digest;
}

v1::File LocalFiles::Describe(const fs::path& path) {
  v1::File file;
  file.set_path(Printable(path.native()));
  *file.mutable_blob() = Read(path);
  return file;
}

v1::FileSet LocalFiles::DescribePack(const fs::path& path) {
  v1::FileSet pack;
  if (!IsFolder(path)) {
    *pack.mutable_archive() = Describe(path);
    return pack;
  }
  pack = List(path, IsPackFile, Links::kInsideOnly);
  tbb::parallel_for_each(*pack.mutable_files(),
                         [&](v1::File& file) { *file.mutable_blob() = Read(path / file.path()); });
  return pack;
}

v1::FileSet LocalFiles::ListWorld(const fs::path& folder) {
  // The last is how the server knows a world of Bedrock Edition.
  constexpr std::array kEndings = {"level.dat", ".mca", ".mcr", ".mcc", "world_gen_settings.dat", "db/CURRENT"};
  const auto is_wanted = [&](std::string_view path) {
    return std::ranges::any_of(kEndings, [&](const char* ending) { return path.ends_with(ending); });
  };
  return List(folder, is_wanted, Links::kAnywhere);
}

bool LocalFiles::Supply(v1::FileSet& world, const fs::path& folder, const std::vector<std::string>& paths) {
  // Only files that we listed, whatever the server asks for.
  std::vector<v1::File*> wanted;
  for (v1::File& file : *world.mutable_files()) {
    if (!file.has_blob() && std::ranges::count(paths, file.path()) > 0) wanted.push_back(&file);
  }
  tbb::parallel_for_each(wanted, [&](v1::File* file) { *file->mutable_blob() = Read(folder / file->path()); });
  return !wanted.empty();
}

std::vector<v1::Digest> LocalFiles::Digests() const {
  const std::scoped_lock lock(mutex_);
  std::vector<v1::Digest> digests;
  for (const auto& [sha256, content] : by_sha256_) {
    digests.emplace_back().set_sha256(sha256);
    digests.back().set_size_bytes(content.view().size());
  }
  return digests;
}

Bytes LocalFiles::Content(const v1::Digest& digest) const {
  const std::scoped_lock lock(mutex_);
  return by_sha256_.at(digest.sha256());
}

}  // namespace coreshot
