#include "worker/worker.h"

#include "image/png.h"
#include "render/sketch.h"
#include "worker/framing.h"
#include "worker/request_scene.h"
#include "worker/request_settings.h"
#include "worker/response.h"

namespace coreshot {
namespace {

// All that decides a scene's blocks, light and meshes.
std::string SceneKey(const v1::RenderRequest& request, const OpenStack& open, const VideoSettings& video) {
  const bool may_be_saved = request.scene().has_world() || request.scene().has_file();
  const bool cut_out = may_be_saved && request.camera().view() != v1::VIEW_UNSPECIFIED;
  return Sha256()
      .AddField(open.textures_key)
      .AddField(request.scene().SerializeAsString())
      .Add(fmt::format("{} {} {} {} {}", static_cast<int>(request.environment().dimension()),
                       request.scene().has_world() && request.camera().has_position(),
                       cut_out ? video.render_distance_chunks : 0, video.smooth_lighting, video.biome_blend_radius))
      .Raw();
}

}  // namespace

Worker::Worker(std::filesystem::path blob_root, int index)
    : files_(std::move(blob_root)),
      context_(std::async(std::launch::async, [index] { return std::make_unique<GlContext>(index); })) {}

const std::string& Worker::Driver() { return context_.get()->driver(); }

Device& Worker::Gpu() {
  if (device_) return *device_;
  context_.get()->MakeCurrent();
  return device_.emplace();
}

v1::RenderResponse Worker::Render(const v1::RenderRequest& request) {
  StageClock clock;
  v1::RenderResponse response;
  Diagnostics diagnostics;
  const Shot shot = ReadShot(request);
  try {
    Picture picture;
    if (const v1::File& sketch = request.scene().sketch(); request.scene().has_sketch()) {
      clock.Enter(Stage::kDraw);
      picture.image = DrawSketch(Gpu(),
                                 {sketch.path().empty() ? "the sketch" : sketch.path(), files_.Read(sketch).view(),
                                  shot.setup.size, shot.setup.environment.game_time_ticks / 20, shot.overrides},
                                 diagnostics);
    } else {
      picture = DrawScene(request, shot, response, clock, diagnostics);
    }
    clock.Enter(Stage::kEncode);
    response.set_png(EncodePng(picture.image, picture.has_alpha ? Channels::kRgba : Channels::kRgb));
  } catch (const PackFailure& failure) {
    diagnostics.insert(failure.diagnostics().begin(), failure.diagnostics().end());
  } catch (const FilesNeeded& needed) {
    response.set_outcome(v1::OUTCOME_NEEDS_FILES);
    response.mutable_needed_paths()->Add(needed.paths().begin(), needed.paths().end());
  }
  if (response.outcome() != v1::OUTCOME_NEEDS_FILES) Conclude(response, diagnostics, request.strict());
  *response.mutable_stats()->mutable_milliseconds() = DescribeTimes(clock);
  return response;
}

Picture Worker::DrawScene(const v1::RenderRequest& request, Shot shot, v1::RenderResponse& response, StageClock& clock,
                          Diagnostics& diagnostics) {
  const OpenStack open = stacks_.Open(request, shot.setup.video.mipmap_levels, diagnostics);
  shot.setup.rules = open.version->rules;

  clock.Enter(Stage::kRead);
  const std::shared_ptr<CachedScene> cached = scenes_.GetOrMake(SceneKey(request, open, shot.setup.video), [&] {
    return std::make_shared<CachedScene>(CachedScene{ReadScene(request, files_, open.textures->resources(), clock)});
  });
  Scene& scene = *cached->scene;
  FrameShot(shot, request, scene, *open.stack, clock, diagnostics);
  const std::uint64_t blocks = scene.Inspect(shot.area, diagnostics);

  clock.Enter(Stage::kShaders);
  Picture picture = DrawWorld(Gpu(), {*open.stack, *open.textures, scene, cached->meshes}, shot, clock, diagnostics);
  *response.mutable_frame() = DescribeFrame(*open.version, shot, picture);
  response.mutable_stats()->set_blocks(std::min<std::uint64_t>(blocks, UINT32_MAX));
  response.mutable_stats()->set_quads(std::min<std::uint64_t>(picture.quads, UINT32_MAX));
  return picture;
}

void Worker::Trim() {
  scenes_.Trim();
  stacks_.Trim();
  if (device_) device_->Trim();
}

}  // namespace coreshot
