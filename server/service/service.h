#pragma once

#include <vector>

#include "coreshot/v1/coreshot.grpc.pb.h"
#include "service/blob_store.h"
#include "service/worker_pool.h"

namespace coreshot {

// The handlers of coreshot.v1.Coreshot. They open no pack and no world: only workers do.
class Service final : public v1::Coreshot::Service {
 public:
  // `jars` serve the requests that bring none.
  Service(const BlobStore& blobs, WorkerPool& workers, std::vector<v1::FileSet> jars);

  grpc::Status Render(grpc::ServerContext* context, const v1::RenderRequest* request,
                      v1::RenderResponse* response) override;
  grpc::Status RenderBatch(grpc::ServerContext* context, const v1::RenderBatchRequest* request,
                           grpc::ServerWriter<v1::RenderBatchResponse>* writer) override;
  grpc::Status ListItems(grpc::ServerContext* context, const v1::ListItemsRequest* request,
                         v1::ListItemsResponse* response) override;
  grpc::Status QueryCamera(grpc::ServerContext* context, const v1::QueryCameraRequest* request,
                           v1::QueryCameraResponse* response) override;
  grpc::Status FindMissingBlobs(grpc::ServerContext* context, const v1::FindMissingBlobsRequest* request,
                                v1::FindMissingBlobsResponse* response) override;
  grpc::Status UploadBlob(grpc::ServerContext* context, grpc::ServerReader<v1::UploadBlobRequest>* reader,
                          v1::UploadBlobResponse* response) override;
  grpc::Status GetServerInfo(grpc::ServerContext* context, const v1::GetServerInfoRequest* request,
                             v1::GetServerInfoResponse* response) override;

 private:
  // With the server's jars if it brings none.
  [[nodiscard]] v1::RenderRequest WithJars(v1::RenderRequest request) const;

  v1::QueryCameraResponse AskWorker(const v1::QueryCameraRequest& request, const std::function<bool()>& is_cancelled);

  const BlobStore& blobs_;
  WorkerPool& workers_;
  std::vector<v1::FileSet> jars_;
  // Of a request that names none and brings no jar. Absent if the server's jars do not tell it.
  std::optional<std::string> default_version_;
};

}  // namespace coreshot
