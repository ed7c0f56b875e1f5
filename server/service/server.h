#pragma once

#include <filesystem>
#include <string>
#include <vector>

#include "base/process.h"

namespace coreshot {

struct ServerOptions {
  // HOST:PORT or unix:PATH. Empty for the CLI's private server, which serves kParentSocket and ends with it.
  std::string listen;
  bool allow_remote = false;
  Load load = Load::kLone;  // of a private server
  int workers = 1;
  int time_limit_seconds = 300;
  std::filesystem::path cache_dir;
  std::vector<std::filesystem::path> jars;
};

// Serves until SIGINT or SIGTERM.
void RunServer(const ServerOptions& options);

}  // namespace coreshot
