#include "worker/framing.h"

#include <glm/geometric.hpp>

#include "base/limits.h"
#include "worker/request_scene.h"
#include "world/surroundings.h"
#include "world/viewpoint.h"

namespace coreshot {
namespace {

constexpr Camera kDemoCamera{.eye = {141.5, 29.5, 148.5}, .heading = {143, 13}};

Heading HeadingOf(v1::View view) {
  switch (view) {
    case v1::VIEW_TOP: return {180, 90};
    case v1::VIEW_BOTTOM: return {0, -90};
    case v1::VIEW_NORTH: return {0, 0};
    case v1::VIEW_SOUTH: return {180, 0};
    case v1::VIEW_WEST: return {-90, 0};
    case v1::VIEW_EAST: return {90, 0};
    default: return {135, 30};
  }
}

// With whatever the request says of the angles.
Camera Adjusted(Camera camera, const v1::Camera& given) {
  if (given.has_yaw()) camera.heading.yaw_degrees = given.yaw();
  if (given.has_pitch()) camera.heading.pitch_degrees = given.pitch();
  if (given.has_fov()) camera.fov_degrees = given.fov();
  return camera;
}

ViewArea AreaAround(glm::dvec3 eye, const VideoSettings& video) {
  return {glm::ivec2(glm::floor(glm::dvec2(eye.x, eye.z))) >> 4, video.render_distance_chunks};
}

void FitCamera(FrameSetup& setup, const v1::RenderRequest& request, const World& world, const PackStack& stack,
               Diagnostics& diagnostics) {
  const v1::Camera& given = request.camera();
  const std::optional<BlockBox> filled = world.FilledBox();
  if (!filled) diagnostics.insert({Severity::kWarning, {}, "the scene has no blocks"});
  const BlockBox box = filled.value_or(BlockBox());
  const Bounds bounds{box.low, box.high + 1};
  const Camera wanted = Adjusted({.heading = HeadingOf(given.view())}, given);
  const double aspect = static_cast<double>(setup.size.x) / setup.size.y;

  if (given.view() != v1::VIEW_UNSPECIFIED || (!stack.ReplacesShaders() && !given.has_fov())) {
    if (stack.ReplacesShaders()) {
      diagnostics.insert(
          {Severity::kWarning, {}, "the view is orthographic, which many shader packs take to mean the GUI"});
    }
    setup.camera = FitOrthographic(bounds, wanted.heading, aspect);
    return;
  }
  setup.camera = FitPerspective(bounds, wanted.heading, wanted.fov_degrees, aspect);
  if (request.video().has_render_distance_chunks()) return;
  const glm::dvec3 eye = setup.camera.eye;
  const double furthest = glm::length(glm::max(glm::abs(bounds.low - eye), glm::abs(bounds.high - eye)));
  const double chunks = std::ceil(furthest / 0.9 / 16);  // the last tenth of the distance is fog
  if (chunks > limits::kRenderDistanceChunks) {
    diagnostics.insert({Severity::kWarning, {}, "the scene reaches beyond the longest render distance"});
  }
  setup.video.render_distance_chunks =
      static_cast<int>(std::clamp<double>(chunks, setup.video.render_distance_chunks, limits::kRenderDistanceChunks));
}

}  // namespace

void FrameShot(Shot& shot, const v1::RenderRequest& request, Scene& scene, const PackStack& stack, StageClock& clock,
               Diagnostics& diagnostics) {
  const v1::Camera& given = request.camera();
  const bool has_view = given.view() != v1::VIEW_UNSPECIFIED;
  FrameSetup& setup = shot.setup;
  if (given.has_position()) {
    setup.camera = Adjusted({.eye = {given.position().x(), given.position().y(), given.position().z()}}, given);
  } else if (scene.save() != nullptr) {
    setup.camera = Adjusted(ChooseViewpoint(*scene.save()), given);
  } else if (IsDemo(request.scene()) && !has_view) {
    setup.camera = Adjusted(kDemoCamera, given);
  } else {
    FitCamera(setup, request, scene.world(), stack, diagnostics);
  }
  shot.area = AreaAround(setup.camera.eye, setup.video);
  if (scene.save() != nullptr && has_view) {
    scene.CutOut(shot.area, clock);
    FitCamera(setup, request, scene.world(), stack, diagnostics);
  } else {
    scene.Surround(shot.area, clock);
  }
  setup.environment.dimension = scene.world().dimension();
  setup.surroundings = SurroundingsAt(scene, setup.camera.eye);
}

}  // namespace coreshot
