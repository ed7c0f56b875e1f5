#include "client/connection.h"

#include <fcntl.h>
#include <grpcpp/create_channel_posix.h>
#include <grpcpp/grpcpp.h>
#include <sys/socket.h>

#include <cmath>

#include "base/limits.h"

namespace coreshot {
namespace {

void AddTimes(v1::StageTimes& sum, const v1::StageTimes& more) {
  const google::protobuf::Reflection& fields = *v1::StageTimes::GetReflection();
  for (int i = 0; i < v1::StageTimes::GetDescriptor()->field_count(); ++i) {
    const auto* const field = v1::StageTimes::GetDescriptor()->field(i);
    fields.SetFloat(&sum, field, std::round((fields.GetFloat(sum, field) + fields.GetFloat(more, field)) * 100) / 100);
  }
}

}  // namespace

Connection::Connection(const std::string& address, Load load) : address_(address) {
  if (address.empty()) {
    const std::vector<std::string> command = {SiblingProgram("coreshot-server"), "--private", "--load",
                                              std::to_string(static_cast<int>(load))};
    private_server_ = std::make_unique<ChildProcess>(command, WholeEnvironment());
  }
  grpc_init();  // never undone: now and then the library takes ten seconds to shut down
  grpc::ChannelArguments arguments;
  arguments.SetMaxReceiveMessageSize(limits::kMessageBytes);
  arguments.SetInt(GRPC_ARG_ENABLE_HTTP_PROXY, 0);  // a CI's http_proxy is not meant for this
  if (!private_server_) {
    stub_ = v1::Coreshot::NewStub(grpc::CreateCustomChannel(address, grpc::InsecureChannelCredentials(), arguments));
    return;
  }
  fcntl(private_server_->socket(), F_SETFL, O_NONBLOCK);
  stub_ = v1::Coreshot::NewStub(grpc::CreateCustomInsecureChannelFromFd(
      "private", fcntl(private_server_->socket(), F_DUPFD_CLOEXEC, 0), arguments));
}

Connection::~Connection() {
  if (!private_server_) return;
  shutdown(private_server_->socket(), SHUT_RDWR);
  private_server_->Wait();
}

v1::RenderResponse Connection::Render(v1::RenderRequest& request, LocalFiles& files,
                                      const std::filesystem::path& world_folder) {
  v1::StageTimes so_far;
  while (true) {
    v1::RenderResponse response;
    Call(files, [&](grpc::ClientContext* context) { return stub_->Render(context, request, &response); });
    AddTimes(*response.mutable_stats()->mutable_milliseconds(), so_far);
    if (response.outcome() != v1::OUTCOME_NEEDS_FILES) return response;
    so_far = response.stats().milliseconds();
    if (!files.Supply(*request.mutable_scene()->mutable_world(), world_folder,
                      {response.needed_paths().begin(), response.needed_paths().end()})) {
      FailSystem("the server asks for files that it has been given or that do not exist");
    }
  }
}

void Connection::RenderBatch(const v1::RenderBatchRequest& request, const LocalFiles& files,
                             const std::function<void(std::size_t, v1::RenderResponse)>& use) {
  Call(files, [&](grpc::ClientContext* context) {
    const auto reader = stub_->RenderBatch(context, request);
    for (v1::RenderBatchResponse some; reader->Read(&some);) {
      for (v1::BatchResult& result : *some.mutable_results())
        use(result.index(), std::move(*result.mutable_response()));
    }
    return reader->Finish();
  });
}

v1::ListItemsResponse Connection::ListItems(const v1::ListItemsRequest& request, const LocalFiles& files) {
  v1::ListItemsResponse response;
  Call(files, [&](grpc::ClientContext* context) { return stub_->ListItems(context, request, &response); });
  return response;
}

v1::QueryCameraResponse Connection::QueryCamera(const v1::QueryCameraRequest& request, const LocalFiles& files) {
  v1::QueryCameraResponse response;
  Call(files, [&](grpc::ClientContext* context) { return stub_->QueryCamera(context, request, &response); });
  return response;
}

v1::GetServerInfoResponse Connection::Info() {
  v1::GetServerInfoResponse response;
  Call(LocalFiles(), [&](grpc::ClientContext* context) { return stub_->GetServerInfo(context, {}, &response); });
  return response;
}

void Connection::Call(const LocalFiles& files, const std::function<grpc::Status(grpc::ClientContext*)>& call) {
  constexpr int kMostUploads = 3;
  for (int uploads = 0;; ++uploads) {
    grpc::ClientContext context;
    const grpc::Status status = call(&context);
    if (status.error_code() != grpc::StatusCode::FAILED_PRECONDITION || uploads == kMostUploads) {
      Check(status);
      return;
    }
    UploadMissing(files);
    const std::scoped_lock lock(uploading_shared_);
    if (files.shared() != nullptr && (!std::exchange(shared_uploaded_, true) || uploads > 0))
      UploadMissing(*files.shared());
  }
}

void Connection::UploadMissing(const LocalFiles& files) {
  v1::FindMissingBlobsRequest question;
  for (v1::Digest& digest : files.Digests()) *question.add_digests() = std::move(digest);
  v1::FindMissingBlobsResponse answer;
  grpc::ClientContext asking;
  Check(stub_->FindMissingBlobs(&asking, question, &answer));

  grpc::ClientContext uploading;
  v1::UploadBlobResponse done;
  const auto writer = stub_->UploadBlob(&uploading, &done);
  bool open = true;
  for (const v1::Digest& digest : answer.missing()) {
    const Bytes content = files.Content(digest);
    for (std::size_t sent = 0; open && (sent == 0 || sent < content.view().size()); sent += limits::kMebibyte) {
      v1::UploadBlobRequest piece;
      if (sent == 0) *piece.mutable_digest() = digest;
      piece.mutable_data()->assign(content.view().substr(sent, limits::kMebibyte));
      open = writer->Write(piece, grpc::WriteOptions().set_buffer_hint());
    }
  }
  writer->WritesDone();
  Check(writer->Finish());
}

void Connection::Check(const grpc::Status& status) const {
  if (status.ok()) return;
  if (status.error_code() == grpc::StatusCode::INVALID_ARGUMENT) FailInput("{}", status.error_message());
  if (status.error_code() != grpc::StatusCode::UNAVAILABLE) FailSystem("{}", status.error_message());
  if (private_server_) FailSystem("the private server stopped");
  FailSystem("cannot reach the server at {}: {}", address_, status.error_message());
}

}  // namespace coreshot
