#include "client/render_command.h"

#include <atomic>
#include <cmath>
#include <future>
#include <thread>

#include "base/file.h"
#include "base/process.h"
#include "client/connection.h"
#include "client/ledger.h"
#include "client/option_values.h"
#include "client/render_plan.h"
#include "client/reporter.h"

namespace coreshot {
namespace {

// A function over a world is most likely about what the camera is looking at.
void PutOriginAtFeet(v1::RenderRequest& request) {
  const v1::Vector& eye = request.camera().position();
  const auto block = [](double coordinate) { return static_cast<int>(std::floor(std::clamp(coordinate, -1e9, 1e9))); };
  v1::BlockPosition& origin = *request.mutable_scene()->mutable_function_origin();
  origin.set_x(block(eye.x()));
  origin.set_y(block(eye.y() - kEyeHeight + 1e-6));
  origin.set_z(block(eye.z()));
}

void AddInput(v1::RenderRequest& request, const PlannedInput& input, LocalFiles& files) {
  v1::Scene& scene = *request.mutable_scene();
  if (input.base && IsFolder(*input.base)) {
    *scene.mutable_world() = LocalFiles::ListWorld(*input.base);
  } else if (input.base) {
    *scene.mutable_file() = files.Describe(*input.base);
  }
  for (const std::filesystem::path& function : input.functions) *scene.add_functions() = files.Describe(function);
  if (input.base && !input.functions.empty() && !scene.has_function_origin() && request.camera().has_position()) {
    PutOriginAtFeet(request);
  }
}

// Beside the picture, as NAME.depth.png.
void WriteExtraImages(Result& result) {
  for (v1::ExtraImage& image : *result.response.mutable_images()) {
    std::ranges::replace_if(*image.mutable_name(), [](char c) { return c == '/' || c == ':'; }, '-');
    WriteFile(ExtraImagePath(result.output, image), image.png());
    image.clear_png();
  }
}

// What the inputs of one command share. Thread-safe.
struct Batch {
  Connection& connection;
  const v1::RenderRequest& common;
  const LocalFiles& common_files;
  Ledger* ledger;  // null for a lone picture

  [[nodiscard]] std::vector<Result> Draw(const PlannedInput& input) const {
    std::vector<Result> results;
    LocalFiles files(&common_files);
    const std::filesystem::path folder = input.base.value_or("");
    for (const auto& [view, output] : input.pictures) {
      Result& result = results.emplace_back(Result{input.Name(), output});
      try {
        v1::RenderRequest request = common;
        request.mutable_camera()->set_view(view);
        AddInput(request, input, files);
        result.up_to_date = ledger != nullptr && ledger->Recall(output, request, files, folder, result.response);
        if (result.up_to_date) continue;
        result.response = connection.Render(request, files, folder);
        if (!result.response.has_png()) continue;
        WriteFile(output, result.response.png());
        WriteExtraImages(result);
        if (ledger != nullptr) ledger->Record(output, request, result.response);
      } catch (const std::exception& error) {
        result.response = FailedResponse(error);
      }
    }
    return results;
  }
};

}  // namespace

ExitStatus RunRender(const RenderCommand& command) {
  const RenderPlan plan = PlanPictures(command);
  // First, so that a private server starts while the files are hashed.
  Connection connection(command.server,
                        plan.inputs.size() >= std::size_t{2} * AvailableCores() ? Load::kBatch : Load::kLone);
  LocalFiles files;
  v1::RenderRequest common = command.Request(files);
  if (command.sketch) *common.mutable_scene()->mutable_sketch() = files.Describe(*command.sketch);

  std::size_t workers = 1;
  std::optional<Ledger> ledger;
  if (plan.is_batch) {
    const v1::GetServerInfoResponse server = connection.Info();
    workers = std::max(server.workers(), 1U);
    const v1::Inspection& inspect = common.inspect();  // the ledger does not vouch for extra images
    ledger.emplace(command.output, server.fingerprint(),
                   command.force || inspect.depth() || inspect.lightmap() || !inspect.atlases().empty());
  }
  const Batch batch{connection, common, files, ledger ? &*ledger : nullptr};

  // They are reported in the order given, while later ones are drawn.
  Reporter reporter(command, plan.inputs.size() * plan.inputs.front().pictures.size(), plan.is_batch);
  std::vector<std::promise<std::vector<Result>>> results(plan.inputs.size());
  std::atomic<std::size_t> next = 0;
  std::vector<std::jthread> lanes(std::min(2 * workers, plan.inputs.size()));
  for (std::jthread& lane : lanes) {
    lane = std::jthread([&](const std::stop_token& stop) {
      for (std::size_t i = next++; i < results.size() && !stop.stop_requested(); i = next++) {
        std::vector<Result> drawn = batch.Draw(plan.inputs[i]);
        for (Result& result : drawn) std::string().swap(*result.response.mutable_png());
        results[i].set_value(std::move(drawn));
      }
    });
  }
  for (auto& promise : results) {
    for (Result& result : promise.get_future().get()) reporter.Report(std::move(result));
  }
  if (ledger) ledger->Save();
  return reporter.Finish();
}

}  // namespace coreshot
