#include "service/server.h"

#include <fcntl.h>
#include <grpcpp/ext/proto_server_reflection_plugin.h>
#include <grpcpp/grpcpp.h>
#include <grpcpp/server_posix.h>
#include <spdlog/spdlog.h>

#include <csignal>
#include <cstdio>

#include "base/limits.h"
#include "service/service.h"

namespace coreshot {
namespace {

bool IsLocal(std::string_view address) {
  const std::string_view host = address.substr(0, address.rfind(':'));
  const bool loopback_number =
      host.starts_with("127.") && host.find_first_not_of("0123456789.") == std::string_view::npos;
  return loopback_number || host == "localhost" || host == "[::1]" || address.starts_with("unix:");
}

std::vector<v1::FileSet> StoreJars(const std::vector<std::filesystem::path>& paths, const BlobStore& blobs) {
  std::vector<v1::FileSet> jars;
  for (const std::filesystem::path& path : paths) {
    v1::File& archive = *jars.emplace_back().mutable_archive();
    archive.set_path(path.filename());
    *archive.mutable_blob() = blobs.Put(ReadFile(path));
  }
  return jars;
}

void MakeCacheFolders(const std::filesystem::path& root, const WorkerPool::Options& pool) {
  try {
    // The store holds copies of the user's worlds, and the driver's cache holds native code.
    if (std::filesystem::create_directories(root))
      std::filesystem::permissions(root, std::filesystem::perms::owner_all);
    std::filesystem::create_directories(pool.blob_root);
    std::filesystem::create_directories(pool.driver_cache);  // or Mesa silently does without one
  } catch (const std::filesystem::filesystem_error& error) {
    FailSystem("cannot use the cache folder {}: {}; set CORESHOT_CACHE_DIR", root.native(), error.code().message());
  }
}

void ServeParent(grpc::ServerBuilder& builder) {
  const std::unique_ptr<grpc::Server> server = builder.BuildAndStart();
  fcntl(kParentSocket, F_SETFL, O_NONBLOCK);
  grpc::AddInsecureChannelFromFd(server.get(), fcntl(kParentSocket, F_DUPFD_CLOEXEC, 0));
  WaitForParentToHangUp();
  server->Shutdown(std::chrono::system_clock::now());
}

void ServeNetwork(grpc::ServerBuilder& builder, const std::string& address, const sigset_t& stop_signals) {
  int port = 0;
  builder.AddChannelArgument(GRPC_ARG_ALLOW_REUSEPORT, 0);  // or a second server would share the port in silence
  builder.AddListeningPort(address, grpc::InsecureServerCredentials(), &port);
  const std::unique_ptr<grpc::Server> server = builder.BuildAndStart();
  if (!server) FailSystem("cannot listen on {}", address);
  fmt::print("listening on {}\n", address.starts_with("unix:")
                                      ? address
                                      : fmt::format("{}:{}", address.substr(0, address.rfind(':')), port));
  std::fflush(stdout);
  int signal = 0;
  sigwait(&stop_signals, &signal);
  spdlog::info("stopping");
  server->Shutdown(std::chrono::system_clock::now() + std::chrono::seconds(10));
}

}  // namespace

void RunServer(const ServerOptions& options) {
  const bool is_private = options.listen.empty();
  if (!is_private && options.listen.find(':') == std::string::npos) FailInput("--listen takes HOST:PORT or unix:PATH");
  if (!is_private && !options.allow_remote && !IsLocal(options.listen)) {
    FailInput(
        "{} can be reached from other machines, and the server has no authentication; add --allow-remote if "
        "the network is trusted",
        options.listen);
  }
  // Before any thread starts. A private server leaves Ctrl-C to its CLI.
  sigset_t stop_signals;
  sigemptyset(&stop_signals);
  sigaddset(&stop_signals, SIGINT);
  if (!is_private) sigaddset(&stop_signals, SIGTERM);
  pthread_sigmask(SIG_BLOCK, &stop_signals, nullptr);

  const WorkerPool::Options pool{.program = SiblingProgram("coreshot-worker"),
                                 .blob_root = options.cache_dir / "blobs",
                                 .driver_cache = options.cache_dir / "driver",
                                 .workers = options.workers,
                                 .time_limit = std::chrono::seconds(options.time_limit_seconds),
                                 .always_busy = options.load == Load::kBatch};
  MakeCacheFolders(options.cache_dir, pool);
  WorkerPool workers(pool);
  if (options.load != Load::kNothing) workers.Start(is_private && options.load == Load::kLone ? 1 : options.workers);
  const BlobStore blobs(pool.blob_root);
  Service service(blobs, workers, StoreJars(options.jars, blobs));

  if (!is_private) {
    grpc::EnableDefaultHealthCheckService(true);
    grpc::reflection::InitProtoReflectionServerBuilderPlugin();
  }
  grpc_init();  // never undone: now and then the library takes ten seconds to shut down
  grpc::ServerBuilder builder;
  builder.SetMaxReceiveMessageSize(limits::kMessageBytes);
  builder.RegisterService(&service);
  is_private ? ServeParent(builder) : ServeNetwork(builder, options.listen, stop_signals);
}

}  // namespace coreshot
