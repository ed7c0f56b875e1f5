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
  Service(const BlobStore& blobs, WorkerPool& workers, std::vector<v1::FileSet> jars)
      : blobs_(blobs), workers_(workers), jars_(std::move(jars)) {}

  grpc::Status Render(grpc::ServerContext* context, const v1::RenderRequest* request,
                      v1::RenderResponse* response) override;
  grpc::Status FindMissingBlobs(grpc::ServerContext* context, const v1::FindMissingBlobsRequest* request,
                                v1::FindMissingBlobsResponse* response) override;
  grpc::Status UploadBlob(grpc::ServerContext* context, grpc::ServerReader<v1::UploadBlobRequest>* reader,
                          v1::UploadBlobResponse* response) override;
  grpc::Status GetServerInfo(grpc::ServerContext* context, const v1::GetServerInfoRequest* request,
                             v1::GetServerInfoResponse* response) override;

 private:
  internal::Reply Run(const grpc::ServerContext& context, internal::Job job, std::size_t affinity);

  const BlobStore& blobs_;
  WorkerPool& workers_;
  std::vector<v1::FileSet> jars_;
};

}  // namespace coreshot
