#pragma once

#include <filesystem>
#include <memory>
#include <mutex>
#include <string>

#include "base/process.h"
#include "client/local_files.h"
#include "coreshot/v1/coreshot.grpc.pb.h"

namespace coreshot {

// The way to a server. Thread-safe.
class Connection {
 public:
  // With no address, starts a private server, which ends with this object.
  explicit Connection(const std::string& address);
  Connection(const Connection&) = delete;
  Connection& operator=(const Connection&) = delete;
  ~Connection();

  // Uploads what the server lacks, and supplies the files that it asks for from `world_folder`. The stage times are
  // those of all the calls that this took. A call that fails throws Error.
  v1::RenderResponse Render(v1::RenderRequest request, LocalFiles& files, const std::filesystem::path& world_folder);

 private:
  v1::RenderResponse RenderOnce(const v1::RenderRequest& request, const LocalFiles& files);
  void UploadMissing(const LocalFiles& files);
  void Check(const grpc::Status& status) const;

  std::string address_;
  std::unique_ptr<ChildProcess> private_server_;
  std::unique_ptr<v1::Coreshot::Stub> stub_;
  std::mutex uploading_;  // so that renders that share a pack send it once
};

}  // namespace coreshot
