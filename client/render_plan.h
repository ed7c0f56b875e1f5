#pragma once

#include "client/render_command.h"

namespace coreshot {

using Pictures = std::vector<std::pair<v1::View, std::filesystem::path>>;

// One scene, and the pictures to take of it.
struct PlannedInput {
  std::optional<std::filesystem::path> base;  // a world's folder, or any file but a function
  std::vector<std::filesystem::path> functions;
  Pictures pictures;

  // Empty when it has no file.
  [[nodiscard]] std::string Name() const;
};

struct RenderPlan {
  std::vector<PlannedInput> inputs;  // at least one
  bool is_batch = false;             // the output is a folder
};

// A scene for each input, and for each world and schematic in a folder that is no world itself; except that functions
// which come with one world or region are run over it.
RenderPlan PlanPictures(const RenderCommand& command);

}  // namespace coreshot
