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

Connection::Connection(const std::string& address) : address_(address) {
  if (address.empty()) {
    private_server_ = std::make_unique<ChildProcess>(
        std::vector<std::string>{SiblingProgram("coreshot-server"), "--private"}, WholeEnvironment());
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

v1::RenderResponse Connection::Render(v1::RenderRequest request, LocalFiles& files,
                                      const std::filesystem::path& world_folder) {
  v1::RenderResponse response = RenderOnce(request, files);
  while (response.outcome() == v1::OUTCOME_NEEDS_FILES) {
    files.Supply(*request.mutable_scene()->mutable_world(), world_folder,
                 {response.needed_paths().begin(), response.needed_paths().end()});
    const v1::StageTimes so_far = response.stats().milliseconds();
    response = RenderOnce(request, files);
    AddTimes(*response.mutable_stats()->mutable_milliseconds(), so_far);
  }
  return response;
}

v1::RenderResponse Connection::RenderOnce(const v1::RenderRequest& request, const LocalFiles& files) {
  constexpr int kMostUploads = 3;
  for (int uploads = 0;; ++uploads) {
    grpc::ClientContext context;
    v1::RenderResponse response;
    const grpc::Status status = stub_->Render(&context, request, &response);
    if (status.error_code() != grpc::StatusCode::FAILED_PRECONDITION || uploads == kMostUploads) {
      Check(status);
      return response;
    }
    UploadMissing(files);
  }
}

void Connection::UploadMissing(const LocalFiles& files) {
  const std::scoped_lock lock(uploading_);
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
