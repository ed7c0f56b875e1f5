#pragma once

#include <filesystem>
#include <string>
#include <vector>

#include "client/local_files.h"

namespace coreshot {

// What every command is told.
struct CommonOptions {
  std::string server;
  bool json = false;
  std::filesystem::path output;
  std::vector<std::filesystem::path> assets;
  std::vector<std::filesystem::path> packs;
  std::vector<std::pair<std::string, std::filesystem::path>> skins;
  // All that names no file.
  v1::RenderRequest settings;

  // The settings with the files.
  [[nodiscard]] v1::RenderRequest Request(LocalFiles& files) const;
};

}  // namespace coreshot
