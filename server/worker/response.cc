#include "worker/response.h"

#include "api/describe.h"

namespace coreshot {

v1::Frame DescribeFrame(const GameVersion& version, const Picture& picture) {
  const glm::ivec2 size(picture.image.width(), picture.image.height());
  v1::Frame frame = DescribeFrame(version, GivenView(*version.rules, picture.uniforms, picture.camera.eye, size));
  for (const ResourceId& effect : picture.post_effects) frame.add_post_effects(effect.text());
  return frame;
}

void Conclude(v1::RenderResponse& response, const Diagnostics& diagnostics, bool strict) {
  response.set_outcome(DescribeDiagnostics(diagnostics, strict, *response.mutable_diagnostics()));
  if (response.outcome() == v1::OUTCOME_DRAWN) return;
  response.clear_png();
  response.clear_images();
}

v1::StageTimes DescribeTimes(StageClock& clock) {
  clock.Enter(Stage::kEncode);
  float total = 0;
  const auto spent = [&](Stage stage) {
    const float milliseconds = std::round(static_cast<float>(clock.Spent(stage).count()) * 100) / 100;
    total += milliseconds;
    return milliseconds;
  };
  v1::StageTimes times;
  times.set_pack(spent(Stage::kPack));
  times.set_read(spent(Stage::kRead));
  times.set_light(spent(Stage::kLight));
  times.set_mesh(spent(Stage::kMesh));
  times.set_shaders(spent(Stage::kShaders));
  times.set_draw(spent(Stage::kDraw));
  times.set_encode(spent(Stage::kEncode));
  times.set_total(std::round(total * 100) / 100);
  return times;
}

}  // namespace coreshot
