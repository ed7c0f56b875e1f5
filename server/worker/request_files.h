#pragma once

#include <exception>
#include <filesystem>
#include <memory>
#include <string>
#include <vector>

#include "base/digest.h"
#include "coreshot/v1/coreshot.pb.h"
#include "pack/file_tree.h"

namespace coreshot {

// Files of a world that the request lists without content.
class FilesNeeded : public std::exception {
 public:
  explicit FilesNeeded(std::vector<std::string> paths) : paths_(std::move(paths)) {}

  [[nodiscard]] const char* what() const noexcept override { return "files are needed"; }
  [[nodiscard]] const std::vector<std::string>& paths() const { return paths_; }

 private:
  std::vector<std::string> paths_;
};

// The content of a request's files, whether inline or in the blob store.
class RequestFiles {
 public:
  explicit RequestFiles(std::filesystem::path blob_root) : blob_root_(std::move(blob_root)) {}

  [[nodiscard]] Bytes Read(const v1::File& file) const;
  // The tree does not refer to `files` or to this object. Its Require() throws FilesNeeded.
  [[nodiscard]] std::shared_ptr<const FileTree> Open(const v1::FileSet& files) const;

 private:
  std::filesystem::path blob_root_;
};

// For messages: the name that the request gives, else `fallback`.
std::string NameOf(const v1::FileSet& files, std::string_view fallback);

enum class KeyScope : std::uint8_t { kEverything, kAllButShaders };

// Adds what identifies the files to a cache key. The shaders of an archive cannot be left out.
void AddToKey(Sha256& key, const v1::FileSet& files, KeyScope scope);

}  // namespace coreshot
