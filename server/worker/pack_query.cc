#include "worker/pack_query.h"

#include "api/describe.h"
#include "game/effective_camera.h"
#include "render/vertex_capture.h"

namespace coreshot {

void AddPacksCamera(v1::QueryCameraResponse& response, const CameraQuery& query, Device& device, const OpenStack& open,
                    Diagnostics& diagnostics) {
  StageClock clock;
  ProgramSet programs(device, *open.stack, query.frame, query.overrides, clock, diagnostics);
  programs.CapturePositions();
  programs.CheckUniformNames();

  std::vector<glm::dvec3> relative = ProbePoints();
  const std::size_t probes = relative.size();
  for (const glm::dvec3 point : query.points) relative.push_back(point - query.view.eye());
  std::vector<glm::dvec3> positions = relative;
  for (glm::dvec3& position : positions) position += query.view.eye();
  const auto capture = [&](const Frame& frame) {
    return CaptureTerrain({device, programs, *open.textures, frame, query.overrides, clock, diagnostics}, positions);
  };

  const std::vector<glm::dvec4> clip = capture(query.frame);
  Device::CheckErrors();
  for (int i = 0; i < response.points_size(); ++i)
    *response.mutable_points(i)->mutable_pack() = DescribeLanding(query.view, clip[probes + i]);
  v1::PackCamera& camera = *response.mutable_pack();
  const std::optional<glm::dmat4> matrix = FitLinear(relative, clip);
  camera.set_linear(matrix.has_value());
  camera.set_same_as_game(matrix && ProjectAlike(*matrix, query.view.clip_from_view() * query.view.view_from_world()));
  if (!matrix) return;

  if (!camera.same_as_game()) {
    FrameSetup turned = query.frame;
    turned.camera.heading = {turned.camera.heading.yaw_degrees + 100,
                             turned.camera.heading.pitch_degrees > 0 ? -20. : 20.};
    const std::optional<glm::dmat4> other = FitLinear(relative, capture(Frame(turned)));
    camera.set_locks_view(other && ProjectAlike(*matrix, *other));
  }
  const std::optional<ViewAndProjection> parts =
      camera.same_as_game() ? ViewAndProjection{query.view.view_from_world(), query.view.clip_from_view()}
                            : Factorise(*matrix);
  if (!parts) return;
  CopyFloats(ToNumbers(parts->view_from_world), camera.mutable_model_view_mat());
  CopyFloats(ToNumbers(parts->clip_from_view), camera.mutable_proj_mat());
  *camera.mutable_decoded() = DescribeCamera(parts->view_from_world, parts->clip_from_view, query.view.rules().depth);
}

}  // namespace coreshot
