#include <spdlog/sinks/stdout_sinks.h>
#include <spdlog/spdlog.h>

#include <CLI/CLI.hpp>

#include "base/error.h"
#include "base/process.h"
#include "base/run_main.h"
#include "service/server.h"

namespace coreshot {
namespace {

std::filesystem::path DefaultCacheDir() {
  if (const auto cache = GetEnvironment("XDG_CACHE_HOME")) return std::filesystem::path(*cache) / "coreshot";
  if (const auto home = GetEnvironment("HOME")) return std::filesystem::path(*home) / ".cache/coreshot";
  FailInput("there is no home folder for the cache; set CORESHOT_CACHE_DIR");
}

int Main(int argc, char** argv) {
  ServerOptions options{.workers = AvailableCores()};
  bool is_private = false;
  CLI::App app("Serves coreshot.v1.Coreshot over gRPC.", "coreshot-server");
  app.set_version_flag("--version", CORESHOT_VERSION);
  app.add_option("--listen", options.listen, "Where to serve; port 0 picks a free one")->type_name("HOST:PORT");
  app.add_flag("--allow-remote", options.allow_remote, "Allow an address that other machines can reach");
  app.add_option("--workers", options.workers, "Worker processes (default: one per core)")->check(CLI::Range(1, 1024));
  app.add_option("--time-limit", options.time_limit_seconds, "Seconds that one render may take (default 300)")
      ->check(CLI::PositiveNumber);
  app.add_option("--cache-dir", options.cache_dir, "For blobs and compiled shaders (default ~/.cache/coreshot)")
      ->envname("CORESHOT_CACHE_DIR")
      ->type_name("DIR");
  app.add_option("--assets", options.jars, "A client jar for requests that bring none; repeatable")
      ->allow_extra_args(false)
      ->type_name("JAR");
  app.add_flag("--private", is_private)->group("");
  app.add_option("--load", options.load)->group("");
  try {
    app.parse(argc, argv);
  } catch (const CLI::ParseError& error) {
    return app.exit(error) == 0 ? 0 : 2;
  }
  if (is_private != options.listen.empty()) FailInput("--listen HOST:PORT is required");
  options.cache_dir = std::filesystem::absolute(options.cache_dir.empty() ? DefaultCacheDir() : options.cache_dir);
  spdlog::set_default_logger(spdlog::stderr_logger_mt("coreshot"));
  if (is_private) spdlog::set_level(spdlog::level::off);
  RunServer(options);
  return 0;
}

}  // namespace
}  // namespace coreshot

int main(int argc, char** argv) {
  return coreshot::RunMain("coreshot-server", [&] { return coreshot::Main(argc, argv); });
}
