#pragma once

#include <filesystem>
#include <functional>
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
  Connection(const std::string& address, Load load);
  Connection(const Connection&) = delete;
  Connection& operator=(const Connection&) = delete;
  ~Connection();

  // Each call uploads what the server lacks, and throws Error when it fails.

  // Gives content, from `world_folder`, to the files of the request that the server asks for. The stage times are those
  // of all the calls that this took.
  v1::RenderResponse Render(v1::RenderRequest& request, LocalFiles& files, const std::filesystem::path& world_folder);
  // Calls `use` with the index and the response of each item, as they come.
  void RenderBatch(const v1::RenderBatchRequest& request, const LocalFiles& files,
                   const std::function<void(std::size_t, v1::RenderResponse)>& use);
  v1::ListItemsResponse ListItems(const v1::ListItemsRequest& request, const LocalFiles& files);
  v1::QueryCameraResponse QueryCamera(const v1::QueryCameraRequest& request, const LocalFiles& files);
  v1::GetServerInfoResponse Info();

 private:
  void Call(const LocalFiles& files, const std::function<grpc::Status(grpc::ClientContext*)>& call);
  void UploadMissing(const LocalFiles& files);
  void Check(const grpc::Status& status) const;

  std::string address_;
  std::unique_ptr<ChildProcess> private_server_;
  std::unique_ptr<v1::Coreshot::Stub> stub_;
  std::mutex uploading_shared_;  // so that renders that share a pack send it once
  bool shared_uploaded_ = false;
};

}  // namespace coreshot
