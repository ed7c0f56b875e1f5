#include "service/blob_store.h"

#include "base/limits.h"

namespace coreshot {
namespace {

// Whatever goes wrong with the store's own files is no fault of the caller's.
template <typename Work>
decltype(auto) AsTheServer(const Work& work) {
  try {
    return work();
  } catch (const std::exception& error) {
    FailSystem("the blob store failed: {}", error.what());
  }
}

AtomicFile Create(const std::filesystem::path& root, const v1::Digest& digest) {
  if (digest.size_bytes() > limits::kBlobBytes) FailInput("a blob may have {} bytes at most", limits::kBlobBytes);
  const std::filesystem::path path = BlobPath(root, digest.sha256());
  return AsTheServer([&] {
    std::filesystem::create_directories(path.parent_path());
    return AtomicFile(path);
  });
}

}  // namespace

bool BlobStore::Has(const v1::Digest& digest) const {
  // The size also tells a file that a power cut left empty.
  std::error_code absent;
  return std::filesystem::file_size(BlobPath(root_, digest.sha256()), absent) == digest.size_bytes();
}

v1::Digest BlobStore::Put(std::string_view content) const {
  v1::Digest digest;
  digest.set_sha256(Sha256().Add(content).Hex());
  digest.set_size_bytes(content.size());
  if (!Has(digest)) {
    Upload upload(*this, digest);
    upload.Write(content);
    upload.Commit();
  }
  return digest;
}

BlobStore::Upload::Upload(const BlobStore& store, v1::Digest digest)
    : digest_(std::move(digest)), file_(Create(store.root_, digest_)) {}

void BlobStore::Upload::Write(std::string_view data) {
  received_ += data.size();
  if (received_ > digest_.size_bytes()) FailInput("the blob {} is longer than its digest says", digest_.sha256());
  hash_.Add(data);
  AsTheServer([&] { file_.Write(data); });
}

void BlobStore::Upload::Commit() {
  if (received_ != digest_.size_bytes() || hash_.Hex() != digest_.sha256()) {
    FailInput("the blob {} does not match its digest", digest_.sha256());
  }
  AsTheServer([&] { file_.Commit(); });
}

}  // namespace coreshot
