#include "worker/response.h"

#include <glm/gtc/type_ptr.hpp>

#include "base/text.h"

namespace coreshot {
namespace {

void CopyFloats(const Numbers& from, google::protobuf::RepeatedField<float>* to) {
  for (const double number : from) to->Add(static_cast<float>(number));
}

v1::Fog DescribeFog(const UniformValues& uniforms) {
  const auto number = [&](const char* name) {
    const auto found = uniforms.find(name);
    return found == uniforms.end() ? 0 : static_cast<float>(found->second.front());
  };
  v1::Fog fog;
  CopyFloats(uniforms.at("FogColor"), fog.mutable_color());
  if (uniforms.contains("FogStart")) {
    fog.set_start(number("FogStart"));
    fog.set_end(number("FogEnd"));
    fog.set_shape(static_cast<int>(number("FogShape")));
    return fog;
  }
  fog.set_environmental_start(number("FogEnvironmentalStart"));
  fog.set_environmental_end(number("FogEnvironmentalEnd"));
  fog.set_render_distance_start(number("FogRenderDistanceStart"));
  fog.set_render_distance_end(number("FogRenderDistanceEnd"));
  fog.set_sky_end(number("FogSkyEnd"));
  fog.set_clouds_end(number("FogCloudsEnd"));
  return fog;
}

v1::DecodedCamera Describe(const DecodedCamera& camera) {
  v1::DecodedCamera decoded;
  decoded.set_yaw(static_cast<float>(camera.heading.yaw_degrees));
  decoded.set_pitch(static_cast<float>(camera.heading.pitch_degrees));
  decoded.set_fov(static_cast<float>(camera.fov_degrees));
  decoded.set_aspect(static_cast<float>(camera.aspect));
  decoded.set_near(static_cast<float>(camera.near_blocks));
  decoded.set_far(static_cast<float>(camera.far_blocks));
  decoded.set_orthographic(camera.orthographic);
  return decoded;
}

}  // namespace

v1::Frame DescribeFrame(const GameVersion& version, const Picture& picture) {
  const Numbers& model_view = picture.uniforms.at("ModelViewMat");
  const Numbers& projection = picture.uniforms.at("ProjMat");
  v1::Frame frame;
  frame.set_game_version(std::string(version.name));
  CopyFloats(model_view, frame.mutable_model_view_mat());
  CopyFloats(projection, frame.mutable_proj_mat());
  *frame.mutable_decoded() = Describe(
      DecodeCamera(glm::make_mat4(model_view.data()), glm::make_mat4(projection.data()), version.rules->depth));
  *frame.mutable_fog() = DescribeFog(picture.uniforms);
  frame.mutable_camera_position()->set_x(picture.camera.eye.x);
  frame.mutable_camera_position()->set_y(picture.camera.eye.y);
  frame.mutable_camera_position()->set_z(picture.camera.eye.z);
  for (const ResourceId& effect : picture.post_effects) frame.add_post_effects(effect.text());
  return frame;
}

void Conclude(v1::RenderResponse& response, const Diagnostics& diagnostics, bool strict) {
  const EnumArray<Severity, v1::Severity, 4> severities = {
      v1::SEVERITY_ERROR, strict ? v1::SEVERITY_ERROR : v1::SEVERITY_WARNING, v1::SEVERITY_WARNING, v1::SEVERITY_NOTE};
  response.set_outcome(v1::OUTCOME_DRAWN);
  for (const auto& [severity, where, message] : diagnostics) {
    v1::Diagnostic& added = *response.add_diagnostics();
    added.set_severity(severities[severity]);
    added.set_pack(Printable(where.pack));
    added.set_file(Printable(where.file));
    added.set_line(where.line);
    added.set_message(Printable(message));
    if (added.severity() != v1::SEVERITY_ERROR) continue;
    response.set_outcome(v1::OUTCOME_PACK_FAILED);
    response.clear_png();
  }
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
