#include "service/service.h"

#include <absl/hash/hash.h>
#include <spdlog/spdlog.h>

#include "api/camera_query.h"
#include "api/read_settings.h"
#include "base/file.h"
#include "base/limits.h"
#include "base/text.h"
#include "game/version.h"
#include "service/batch.h"

namespace coreshot {
namespace {

class MissingBlob : public std::runtime_error {
  using runtime_error::runtime_error;
};

// The one place where failures become gRPC codes.
template <typename Handler>
grpc::Status Handle(const Handler& handler) {
  // A status travels in metadata, which clients cap at 8 KiB after escaping.
  const auto message = [](const std::exception& error) {
    return Printable(std::string_view(error.what()).substr(0, 1500));
  };
  try {
    return handler();
  } catch (const MissingBlob& error) {
    return {grpc::StatusCode::FAILED_PRECONDITION, error.what()};
  } catch (const Abandoned& error) {
    return {grpc::StatusCode::DEADLINE_EXCEEDED, error.what()};
  } catch (const std::exception& error) {
    if (FaultOf(error) == Fault::kInput) return {grpc::StatusCode::INVALID_ARGUMENT, message(error)};
    spdlog::error("{}", message(error));
    return {grpc::StatusCode::INTERNAL, message(error)};
  }
}

void RequireBlob(const BlobStore& blobs, const v1::File& file) {
  if (file.has_blob() && !blobs.Has(file.blob()))
    throw MissingBlob("the server lacks the blob " + file.blob().sha256());
}

void RequireBlobs(const BlobStore& blobs, const v1::FileSet& files) {
  RequireBlob(blobs, files.archive());
  for (const v1::File& file : files.files()) RequireBlob(blobs, file);
}

void RequireBlobs(const BlobStore& blobs, const v1::Scene& scene) {
  RequireBlob(blobs, scene.file());
  RequireBlob(blobs, scene.sketch());
  RequireBlobs(blobs, scene.world());
  for (const v1::File& file : scene.functions()) RequireBlob(blobs, file);
  for (const v1::Skin& skin : scene.skins()) RequireBlob(blobs, skin.png());
}

void RequireBlobs(const BlobStore& blobs, const v1::RenderRequest& request) {
  RequireBlobs(blobs, request.scene());
  for (const v1::FileSet& jar : request.assets()) RequireBlobs(blobs, jar);
  for (const v1::FileSet& pack : request.packs()) RequireBlobs(blobs, pack);
}

std::function<bool()> Cancellation(const grpc::ServerContext* context) {
  return [context] { return context->IsCancelled(); };
}

}  // namespace

Service::Service(const BlobStore& blobs, WorkerPool& workers, std::vector<v1::FileSet> jars)
    : blobs_(blobs), workers_(workers), jars_(std::move(jars)) {
  try {
    default_version_ = jars_.empty() ? "" : AskWorker({}, [] { return false; }).frame().game_version();
  } catch (const Error& error) {
    spdlog::warn("{}", Printable(error.what()));
  }
}

v1::RenderRequest Service::WithJars(v1::RenderRequest request) const {
  if (request.assets().empty()) request.mutable_assets()->Add(jars_.begin(), jars_.end());
  return request;
}

grpc::Status Service::Render(grpc::ServerContext* context, const v1::RenderRequest* request,
                             v1::RenderResponse* response) {
  return Handle([&] {
    RequireBlobs(blobs_, *request);
    const v1::Scene& scene = request->scene();
    const bool demo =
        scene.base_case() == v1::Scene::BASE_NOT_SET && scene.functions().empty() && scene.entities().empty();
    internal::Job job;
    *job.mutable_render() = demo ? *request : WithJars(*request);
    *response = std::move(*workers_.Run(std::move(job), Cancellation(context)).mutable_render());
    spdlog::info("{} in {} ms", v1::Outcome_Name(response->outcome()), response->stats().milliseconds().total());
    return grpc::Status::OK;
  });
}

grpc::Status Service::RenderBatch(grpc::ServerContext* context, const v1::RenderBatchRequest* request,
                                  grpc::ServerWriter<v1::RenderBatchResponse>* writer) {
  return Handle([&] {
    if (request->items_size() > limits::kBatchItems)
      FailInput("a batch may have {} items at most", limits::kBatchItems);
    RequireBlobs(blobs_, request->common());
    for (const v1::BatchItem& item : request->items()) RequireBlobs(blobs_, item.scene());
    RunBatch(workers_, WithJars(request->common()), request->items(), Cancellation(context),
             [&](const v1::RenderBatchResponse& results) { writer->Write(results); });
    spdlog::info("a batch of {}", request->items_size());
    return grpc::Status::OK;
  });
}

grpc::Status Service::ListItems(grpc::ServerContext* context, const v1::ListItemsRequest* request,
                                v1::ListItemsResponse* response) {
  return Handle([&] {
    RequireBlobs(blobs_, request->common());
    internal::Job job;
    *job.mutable_list_items() = *request;
    *job.mutable_list_items()->mutable_common() = WithJars(request->common());
    *response = std::move(*workers_.Run(std::move(job), Cancellation(context)).mutable_items());
    return grpc::Status::OK;
  });
}

v1::QueryCameraResponse Service::AskWorker(const v1::QueryCameraRequest& request,
                                           const std::function<bool()>& is_cancelled) {
  RequireBlobs(blobs_, request.common());
  internal::Job job;
  *job.mutable_query() = request;
  *job.mutable_query()->mutable_common() = WithJars(request.common());
  return std::move(*workers_.Run(std::move(job), is_cancelled).mutable_query());
}

grpc::Status Service::QueryCamera(grpc::ServerContext* context, const v1::QueryCameraRequest* request,
                                  v1::QueryCameraResponse* response) {
  return Handle([&] {
    const v1::RenderRequest& common = request->common();
    const std::optional<std::string> version = !common.game_version().empty() ? common.game_version()
                                               : common.assets().empty()      ? default_version_
                                                                              : std::nullopt;
    if (version && common.packs().empty()) {
      const CameraQuery query(*request, ReadGameVersion(*version));
      query.RefuseUnknownUniforms();
      *response = query.Answer();
    } else {
      *response = AskWorker(*request, Cancellation(context));
    }
    return grpc::Status::OK;
  });
}

grpc::Status Service::FindMissingBlobs(grpc::ServerContext* /*context*/, const v1::FindMissingBlobsRequest* request,
                                       v1::FindMissingBlobsResponse* response) {
  return Handle([&] {
    for (const v1::Digest& digest : request->digests()) {
      if (!blobs_.Has(digest)) *response->add_missing() = digest;
    }
    return grpc::Status::OK;
  });
}

grpc::Status Service::UploadBlob(grpc::ServerContext* /*context*/, grpc::ServerReader<v1::UploadBlobRequest>* reader,
                                 v1::UploadBlobResponse* /*response*/) {
  return Handle([&] {
    std::unique_ptr<BlobStore::Upload> upload;
    for (v1::UploadBlobRequest piece; reader->Read(&piece);) {
      if (piece.has_digest()) {
        if (upload) upload->Commit();
        upload = std::make_unique<BlobStore::Upload>(blobs_, piece.digest());
      }
      if (!upload) FailInput("the first message of a blob must have its digest");
      upload->Write(piece.data());
    }
    if (upload) upload->Commit();
    return grpc::Status::OK;
  });
}

grpc::Status Service::GetServerInfo(grpc::ServerContext* context, const v1::GetServerInfoRequest* /*request*/,
                                    v1::GetServerInfoResponse* response) {
  return Handle([&] {
    response->set_version(CORESHOT_VERSION);
    Sha256 fingerprint;
    fingerprint.AddField(workers_.ProgramDigest());
    response->set_driver(workers_.Run({}, Cancellation(context)).driver());
    fingerprint.AddField(response->driver());
    for (const v1::FileSet& jar : jars_) fingerprint.AddField(jar.archive().blob().sha256());
    response->set_fingerprint(fingerprint.Hex());
    response->set_workers(workers_.size());
    for (const GameVersion& version : GameVersions()) response->add_game_versions(std::string(version.name));
    for (const auto& [name, value] : limits::kByName) (*response->mutable_limits())[name] = value;
    return grpc::Status::OK;
  });
}

}  // namespace coreshot
