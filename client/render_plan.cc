#include "client/render_plan.h"

#include <absl/strings/ascii.h>

#include <algorithm>
#include <set>

#include "base/file.h"

namespace coreshot {
namespace {

namespace fs = std::filesystem;

bool HasExtension(const fs::path& path, std::string_view extension) {
  return absl::AsciiStrToLower(path.extension().native()) == extension;
}

bool IsFunction(const fs::path& path) { return HasExtension(path, ".mcfunction"); }
bool IsWorld(const fs::path& path) { return IsFolder(path) || HasExtension(path, ".mca"); }

std::vector<PlannedPicture> GroupInputs(const std::vector<fs::path>& inputs) {
  std::vector<fs::path> functions;
  std::ranges::copy_if(inputs, std::back_inserter(functions), IsFunction);
  if (const auto world = std::ranges::find_if(inputs, IsWorld);
      world != inputs.end() && functions.size() + 1 == inputs.size()) {
    return {{*world, functions}};
  }
  std::vector<PlannedPicture> pictures;
  pictures.reserve(inputs.size());
  for (const fs::path& input : inputs) {
    pictures.push_back(IsFunction(input) ? PlannedPicture{.functions = {input}} : PlannedPicture{.base = input});
  }
  if (pictures.empty()) pictures.emplace_back();
  return pictures;
}

std::string NameOf(const PlannedPicture& picture, const RenderCommand& command) {
  if (picture.base) return IsFolder(*picture.base) ? fs::canonical(*picture.base).filename() : picture.base->stem();
  if (!picture.functions.empty()) return picture.functions.front().stem();
  if (command.sketch) return command.sketch->stem();
  return command.settings.scene().has_block() ? "block" : "demo";
}

}  // namespace

std::vector<PlannedPicture> PlanPictures(const RenderCommand& command) {
  std::vector<PlannedPicture> pictures = GroupInputs(command.inputs);
  const fs::path& output = command.output;
  if (output.empty()) FailInput("-o needs the name of a file or a folder");
  if (pictures.size() == 1 && output.has_filename() && !IsFolder(output)) {
    // This also keeps a slip such as `-o house.schem` from destroying an input.
    if (!HasExtension(output, ".png"))
      FailInput("{}: the output must be a .png file, or a folder ending in /", output.native());
    pictures.front().output = output;
    return pictures;
  }
  std::set<fs::path> taken;
  for (PlannedPicture& picture : pictures) {
    const std::string name = NameOf(picture, command);
    picture.output = output / (name + ".png");
    for (int copy = 2; !taken.insert(picture.output).second; ++copy)
      picture.output = output / fmt::format("{}-{}.png", name, copy);
  }
  return pictures;
}

}  // namespace coreshot
