#pragma once

#include <filesystem>
#include <map>
#include <mutex>
#include <string>
#include <vector>

#include "base/bytes.h"
#include "coreshot/v1/coreshot.pb.h"

namespace coreshot {

// Turns the user's files into a request's, and keeps what it read: an upload must send the bytes that were hashed,
// even if the file has changed since. Thread-safe.
class LocalFiles {
 public:
  // `shared` holds the files that these have in common with others.
  explicit LocalFiles(const LocalFiles* shared = nullptr) : shared_(shared) {}
  [[nodiscard]] const LocalFiles* shared() const { return shared_; }

  // Named by `path` as the user wrote it.
  v1::File Describe(const std::filesystem::path& path);
  // A ZIP, or of a folder only what the game would load.
  v1::FileSet DescribePack(const std::filesystem::path& path);
  // Without content: the server asks for the files that it needs.
  static v1::FileSet ListWorld(const std::filesystem::path& folder);
  // Gives content to some of those, and says whether there were any that lacked it.
  bool Supply(v1::FileSet& world, const std::filesystem::path& folder, const std::vector<std::string>& paths);

  // Of all that has been read.
  [[nodiscard]] std::vector<v1::Digest> Digests() const;
  [[nodiscard]] Bytes Content(const v1::Digest& digest) const;

 private:
  v1::Digest Read(const std::filesystem::path& path);

  const LocalFiles* shared_;
  mutable std::mutex mutex_;
  std::map<std::string, Bytes> by_sha256_;
};

}  // namespace coreshot
