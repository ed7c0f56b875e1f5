#include "service/service.h"

#include <absl/hash/hash.h>
#include <spdlog/spdlog.h>

#include "base/limits.h"
#include "base/text.h"
#include "game/version.h"

namespace coreshot {
namespace {

// The one place where failures become gRPC codes.
template <typename Handler>
grpc::Status Handle(const Handler& handler) {
  // A status travels in metadata, which clients cap at 8 KiB after escaping.
  const auto message = [](const std::exception& error) {
    return Printable(std::string_view(error.what()).substr(0, 1500));
  };
  try {
    return handler();
  } catch (const Abandoned&) {
    return {grpc::StatusCode::DEADLINE_EXCEEDED, "the render took too long, and its worker was stopped"};
  } catch (const std::exception& error) {
    if (FaultOf(error) == Fault::kInput) return {grpc::StatusCode::INVALID_ARGUMENT, message(error)};
    spdlog::error("{}", message(error));
    return {grpc::StatusCode::INTERNAL, message(error)};
  }
}

const v1::File* FirstMissing(const BlobStore& blobs, const v1::RenderRequest& request) {
  const v1::Scene& scene = request.scene();
  std::vector<const v1::File*> files = {&scene.file(), &scene.sketch()};
  for (const v1::File& file : scene.functions()) files.push_back(&file);
  const auto add = [&](const v1::FileSet& set) {
    files.push_back(&set.archive());
    for (const v1::File& file : set.files()) files.push_back(&file);
  };
  add(scene.world());
  std::ranges::for_each(request.assets(), add);
  std::ranges::for_each(request.packs(), add);
  const auto missing =
      std::ranges::find_if(files, [&](const v1::File* file) { return file->has_blob() && !blobs.Has(file->blob()); });
  return missing == files.end() ? nullptr : *missing;
}

// Requests that are likely to share a stack's atlas and models, whatever was done to the shaders since.
std::size_t Affinity(const v1::RenderRequest& request) {
  std::size_t hash = absl::HashOf(request.game_version());
  for (const v1::FileSet& jar : request.assets()) hash = absl::HashOf(hash, jar.name(), jar.archive().blob().sha256());
  for (const v1::FileSet& pack : request.packs())
    hash = absl::HashOf(hash, pack.name(), pack.archive().blob().sha256());
  return hash;
}

}  // namespace

internal::Reply Service::Run(const grpc::ServerContext& context, internal::Job job, std::size_t affinity) {
  internal::Reply reply = workers_.Run(std::move(job), affinity, [&] { return context.IsCancelled(); });
  if (reply.has_input_error()) throw Error(Fault::kInput, reply.input_error());
  if (reply.has_system_error()) throw Error(Fault::kSystem, reply.system_error());
  return reply;
}

grpc::Status Service::Render(grpc::ServerContext* context, const v1::RenderRequest* request,
                             v1::RenderResponse* response) {
  return Handle([&]() -> grpc::Status {
    if (const v1::File* missing = FirstMissing(blobs_, *request)) {
      return {grpc::StatusCode::FAILED_PRECONDITION,
              fmt::format("the server lacks the blob {}", missing->blob().sha256())};
    }
    internal::Job job;
    v1::RenderRequest& render = *job.mutable_render() = *request;
    const bool demo = render.scene().base_case() == v1::Scene::BASE_NOT_SET && render.scene().functions().empty();
    if (render.assets().empty() && !demo) render.mutable_assets()->Add(jars_.begin(), jars_.end());
    const std::size_t affinity = Affinity(render);
    *response = std::move(*Run(*context, std::move(job), affinity).mutable_render());
    spdlog::info("{} in {} ms", v1::Outcome_Name(response->outcome()), response->stats().milliseconds().total());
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
    response->set_driver(Run(*context, {}, 0).driver());
    response->set_workers(workers_.size());
    for (const GameVersion& version : GameVersions()) response->add_game_versions(std::string(version.name));
    for (const auto& [name, value] : limits::kByName) (*response->mutable_limits())[name] = value;
    return grpc::Status::OK;
  });
}

}  // namespace coreshot
