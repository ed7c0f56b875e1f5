#include "client/render_command.h"

#include <algorithm>
#include <cmath>
#include <cstdio>
#include <deque>
#include <future>

#include "base/text.h"
#include "client/connection.h"
#include "client/render_plan.h"
#include "client/report.h"

namespace coreshot {
namespace {

// A function over a world is most likely about what the camera is looking at.
void PutOriginAtFeet(v1::RenderRequest& request) {
  constexpr double kEyeHeight = 1.62;
  const v1::Vector& eye = request.camera().position();
  const auto block = [](double coordinate) { return static_cast<int>(std::floor(std::clamp(coordinate, -1e9, 1e9))); };
  v1::BlockPosition& origin = *request.mutable_scene()->mutable_function_origin();
  origin.set_x(block(eye.x()));
  origin.set_y(block(eye.y() - kEyeHeight + 1e-6));
  origin.set_z(block(eye.z()));
}

v1::RenderResponse Draw(const PlannedPicture& picture, v1::RenderRequest request, Connection& connection,
                        LocalFiles& files) {
  v1::Scene& scene = *request.mutable_scene();
  if (picture.base && IsFolder(*picture.base)) {
    *scene.mutable_world() = LocalFiles::ListWorld(*picture.base);
  } else if (picture.base) {
    *scene.mutable_file() = files.Describe(*picture.base);
  }
  for (const std::filesystem::path& function : picture.functions) *scene.add_functions() = files.Describe(function);
  if (picture.base && !picture.functions.empty() && !scene.has_function_origin() && request.camera().has_position()) {
    PutOriginAtFeet(request);
  }
  v1::RenderResponse response = connection.Render(std::move(request), files, picture.base.value_or(""));
  if (response.has_png()) WriteFile(picture.output, response.png());
  return response;
}

ExitStatus Report(std::future<v1::RenderResponse>& result, const PlannedPicture& picture,
                  const RenderCommand& command) {
  v1::RenderResponse response;
  ExitStatus status = kDone;
  try {
    response = result.get();
    for (const v1::Diagnostic& diagnostic : response.diagnostics()) {
      fmt::print(stderr, "{}\n", FormatDiagnostic(diagnostic, command.packs.size() > 1));
    }
    if (response.outcome() != v1::OUTCOME_DRAWN) status = kPackFailed;
    if (status == kDone && !command.json) fmt::print(stderr, "wrote {}\n", Printable(picture.output.native()));
  } catch (const std::exception& error) {
    status = ReportFailure("coreshot", error);
    v1::Diagnostic& diagnostic = *response.add_diagnostics();
    diagnostic.set_severity(v1::SEVERITY_ERROR);
    diagnostic.set_message(Printable(error.what()));
  }
  if (command.json) fmt::print("{}\n", FormatJson(std::move(response)));
  return status;
}

}  // namespace

ExitStatus RunRender(const RenderCommand& command) {
  const std::vector<PlannedPicture> pictures = PlanPictures(command);
  Connection connection(command.server);  // first, so that a private server starts while the files are hashed
  LocalFiles files;
  v1::RenderRequest shared = command.settings;
  for (const std::filesystem::path& jar : command.assets) *shared.add_assets() = files.DescribePack(jar);
  for (const std::filesystem::path& pack : command.packs) *shared.add_packs() = files.DescribePack(pack);
  if (command.sketch) *shared.mutable_scene()->mutable_sketch() = files.Describe(*command.sketch);

  // Enough are under way to keep the workers busy; they are reported in the order given.
  const std::size_t window = std::size_t{2} * AvailableCores();
  std::deque<std::future<v1::RenderResponse>> under_way;
  ExitStatus status = kDone;
  for (std::size_t reported = 0; reported < pictures.size(); ++reported) {
    while (under_way.size() < std::min(window, pictures.size() - reported)) {
      under_way.push_back(std::async(std::launch::async, Draw, pictures[reported + under_way.size()], shared,
                                     std::ref(connection), std::ref(files)));
    }
    status = std::max(status, Report(under_way.front(), pictures[reported], command));
    under_way.pop_front();
  }
  return status;
}

}  // namespace coreshot
