#pragma once

#include <filesystem>
#include <optional>
#include <vector>

#include "client/render_command.h"

namespace coreshot {

// The files of one picture.
struct PlannedPicture {
  std::optional<std::filesystem::path> base;  // a world's folder, a region or a schematic
  std::vector<std::filesystem::path> functions;
  std::filesystem::path output;
};

// A picture for each input, except that functions which come with one world or region are run over it.
std::vector<PlannedPicture> PlanPictures(const RenderCommand& command);

}  // namespace coreshot
