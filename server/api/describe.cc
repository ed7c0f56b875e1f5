#include "api/describe.h"

#include "base/text.h"

namespace coreshot {
namespace {

v1::Vector ToProto(glm::dvec3 vector) {
  v1::Vector described;
  described.set_x(vector.x + 0.0);  // adding zero turns -0 into 0
  described.set_y(vector.y + 0.0);
  described.set_z(vector.z + 0.0);
  return described;
}

v1::Fog DescribeFog(const GivenView& view) {
  const auto number = [&](const char* name) { return static_cast<float>(view.uniforms().at(name).front()); };
  v1::Fog fog;
  CopyFloats(view.uniforms().at("FogColor"), fog.mutable_color());
  if (view.rules().fog != FogModel::kTwoRanges) {
    fog.set_start(number("FogStart"));
    fog.set_end(number("FogEnd"));
    fog.set_shape(view.HasCylindricalFog() ? 1 : 0);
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

}  // namespace

void CopyFloats(const Numbers& from, google::protobuf::RepeatedField<float>* to) {
  for (const double number : from) to->Add(static_cast<float>(number));
}

v1::DecodedCamera DescribeCamera(const glm::dmat4& view_from_world, const glm::dmat4& clip_from_view,
                                 DepthOrder depth) {
  const DecodedCamera camera = DecodeCamera(view_from_world, clip_from_view, depth);
  v1::DecodedCamera decoded;
  decoded.set_is_rotation(camera.is_rotation);
  if (camera.is_rotation) {
    decoded.set_yaw(static_cast<float>(camera.heading.yaw_degrees));
    decoded.set_pitch(static_cast<float>(camera.heading.pitch_degrees));
    decoded.set_roll(static_cast<float>(camera.heading.roll_degrees));
  }
  decoded.set_is_projection(camera.is_projection);
  if (!camera.is_projection) return decoded;
  decoded.set_orthographic(camera.orthographic);
  decoded.set_fov(static_cast<float>(camera.fov_degrees));
  if (camera.orthographic) decoded.set_height(static_cast<float>(camera.height_blocks));
  decoded.set_aspect(static_cast<float>(camera.aspect));
  decoded.set_near(static_cast<float>(camera.near_blocks));
  if (camera.far_blocks != 0) decoded.set_far(static_cast<float>(camera.far_blocks));
  return decoded;
}

v1::Frame DescribeFrame(const GameVersion& version, const GivenView& view) {
  v1::Frame frame;
  frame.set_game_version(std::string(version.name));
  CopyFloats(ToNumbers(view.view_from_world()), frame.mutable_model_view_mat());
  CopyFloats(ToNumbers(view.clip_from_view()), frame.mutable_proj_mat());
  *frame.mutable_decoded() = DescribeCamera(view.view_from_world(), view.clip_from_view(), view.rules().depth);
  *frame.mutable_fog() = DescribeFog(view);
  *frame.mutable_camera_position() = ToProto(view.eye());
  return frame;
}

v1::Landing DescribeLanding(const GivenView& view, glm::dvec4 clip) {
  v1::Landing described;
  if (!std::isfinite(clip.x + clip.y + clip.z + clip.w)) return described;
  for (int i = 0; i < 4; ++i) described.add_clip(clip[i] + 0.0);
  if (const std::optional<Landing> landing = view.Land(clip)) {
    *described.mutable_ndc() = ToProto(landing->ndc);
    described.set_pixel_x(landing->pixel.x);
    described.set_pixel_y(landing->pixel.y);
    described.set_depth(landing->depth);
    described.set_in_view(landing->in_view);
  }
  return described;
}

v1::Point DescribePoint(const GivenView& view, glm::dvec3 position) {
  const glm::dvec3 relative = position - view.eye();
  const glm::dvec4 in_view = view.view_from_world() * glm::dvec4(relative, 1);
  v1::Point point;
  *point.mutable_world() = ToProto(position);
  *point.mutable_relative() = ToProto(relative);
  *point.mutable_view() = ToProto(in_view);
  *point.mutable_game() = DescribeLanding(view, view.clip_from_view() * in_view);
  point.set_spherical_distance(glm::length(relative));
  point.set_cylindrical_distance(CylindricalDistance(relative));
  point.set_fog_amount(view.FogAmount(relative));
  return point;
}

v1::Outcome DescribeDiagnostics(const Diagnostics& diagnostics, bool strict,
                                google::protobuf::RepeatedPtrField<v1::Diagnostic>& described) {
  const EnumArray<Severity, v1::Severity, 4> severities = {
      v1::SEVERITY_ERROR, strict ? v1::SEVERITY_ERROR : v1::SEVERITY_WARNING, v1::SEVERITY_WARNING, v1::SEVERITY_NOTE};
  v1::Outcome outcome = v1::OUTCOME_DRAWN;
  for (const auto& [severity, where, message] : diagnostics) {
    v1::Diagnostic& added = *described.Add();
    added.set_severity(severities[severity]);
    added.set_pack(Printable(where.pack));
    added.set_file(Printable(where.file));
    added.set_line(where.line);
    added.set_message(Printable(message));
    if (added.severity() == v1::SEVERITY_ERROR) outcome = v1::OUTCOME_PACK_FAILED;
  }
  return outcome;
}

}  // namespace coreshot
