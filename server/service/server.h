#pragma once

#include <filesystem>
#include <string>
#include <vector>

namespace coreshot {

struct ServerOptions {
  // HOST:PORT or unix:PATH. Empty for the CLI's private server, which serves kParentSocket and ends with it.
  std::string listen;
  bool allow_remote = false;
  bool for_a_batch = false;  // of a private server: every worker will be busy
  int workers = 1;
  int time_limit_seconds = 300;
  std::filesystem::path cache_dir;
  std::vector<std::filesystem::path> jars;
};

// Serves until SIGINT or SIGTERM.
void RunServer(const ServerOptions& options);

}  // namespace coreshot
