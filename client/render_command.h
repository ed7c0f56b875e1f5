#pragma once

#include <filesystem>
#include <optional>
#include <string>
#include <vector>

#include "base/run_main.h"
#include "coreshot/v1/coreshot.pb.h"

namespace coreshot {

struct RenderCommand {
  std::string server;
  bool json = false;
  std::vector<std::filesystem::path> inputs;
  std::optional<std::filesystem::path> sketch;
  std::filesystem::path output;
  std::vector<std::filesystem::path> assets;
  std::vector<std::filesystem::path> packs;
  // All that names no file.
  v1::RenderRequest settings;
};

// Draws each picture, also when another fails, and gives the gravest status.
ExitStatus RunRender(const RenderCommand& command);

}  // namespace coreshot
