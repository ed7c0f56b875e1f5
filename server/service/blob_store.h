#pragma once

#include <filesystem>
#include <string_view>

#include "base/digest.h"
#include "base/file.h"
#include "coreshot/v1/coreshot.pb.h"

namespace coreshot {

// Files named by their content. Any number of threads and processes may share one.
class BlobStore {
 public:
  explicit BlobStore(std::filesystem::path root) : root_(std::move(root)) {}

  [[nodiscard]] const std::filesystem::path& root() const { return root_; }
  [[nodiscard]] bool Has(const v1::Digest& digest) const;
  [[nodiscard]] v1::Digest Put(std::string_view content) const;

  // One blob on its way in. It appears at Commit(), if it matches its digest, or never.
  class Upload {
   public:
    Upload(const BlobStore& store, v1::Digest digest);

    void Write(std::string_view data);
    void Commit();

   private:
    v1::Digest digest_;
    AtomicFile file_;
    Sha256 hash_;
    std::size_t received_ = 0;
  };

 private:
  std::filesystem::path root_;
};

}  // namespace coreshot
