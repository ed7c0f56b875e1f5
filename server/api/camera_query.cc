#include "api/camera_query.h"

#include <limits>

#include "api/camera_plot.h"
#include "api/describe.h"
#include "api/read_camera.h"
#include "api/read_settings.h"
#include "base/limits.h"
#include "game/biome.h"

namespace coreshot {
namespace {

Medium ReadMedium(v1::Medium medium) {
  switch (medium) {
    case v1::MEDIUM_UNSPECIFIED:
    case v1::MEDIUM_AIR: return Medium::kAir;
    case v1::MEDIUM_WATER: return Medium::kWater;
    case v1::MEDIUM_LAVA: return Medium::kLava;
    case v1::MEDIUM_POWDER_SNOW: return Medium::kPowderSnow;
    default: FailInput("unknown medium {}", static_cast<int>(medium));
  }
}

FrameSetup SetupOf(const v1::QueryCameraRequest& query, const GameVersion& version) {
  const v1::RenderRequest& common = query.common();
  if (common.camera().view() != v1::VIEW_UNSPECIFIED)
    FailInput("a view is fitted to a scene, and a query has none; give a zoom instead");
  FrameSetup setup = ReadSetup(common);
  setup.rules = version.rules;
  setup.camera = Adjusted({}, common, setup);
  const Dimension dimension = setup.environment.dimension;
  const ResourceId name = ReadDefaultBiome(common.scene(), dimension);
  const std::optional<Biome> biome = BuiltInBiome(name);
  if (!biome) FailUnknownBiome(name);
  setup.surroundings = OpenAirOf(*biome, dimension);
  setup.surroundings.medium = ReadMedium(query.medium());
  return setup;
}

// Before anything is packed: one that has too few numbers would leave the rest of a matrix as it was.
std::vector<Override> CheckedOverrides(const v1::RenderRequest& request, const Generation& rules) {
  std::vector<Override> overrides = ReadOverrides(request);
  for (const Override& given : overrides) (void)given.CheckAgainst(rules);
  return overrides;
}

v1::UniformBlock DescribeBlock(const BlockLayout& layout, const UniformValues& values,
                               std::span<const Override> overrides) {
  const UniformValues given = UnpackBlock(layout, PackBlock(layout, values, overrides));
  v1::UniformBlock block;
  block.set_name(layout.name);
  for (const auto& [name, type, offset] : layout.members) {
    v1::Uniform& uniform = *block.add_uniforms();
    uniform.set_name(name);
    uniform.set_type(type.Name());
    if (!layout.name.empty()) uniform.set_offset(offset);
    if (values.contains(name) || FindOverride(overrides, layout.name, name) != nullptr)
      uniform.mutable_values()->Add(given.at(name).begin(), given.at(name).end());
  }
  return block;
}

}  // namespace

CameraQuery::CameraQuery(const v1::QueryCameraRequest& query, const GameVersion& game)
    : request(query),
      version(game),
      frame(SetupOf(query, game)),
      overrides(CheckedOverrides(query.common(), *game.rules)),
      view(*game.rules, AsGiven(*game.rules, frame.uniforms, overrides), frame.camera.eye,
           frame.size / ReadSupersample(query.common().output())) {
  if (query.points_size() > limits::kPoints) FailInput("a query may have {} points at most", limits::kPoints);
  for (const v1::Vector& point : query.points()) points.push_back(ReadPosition("a point", point));
}

void CameraQuery::RefuseUnknownUniforms() const {
  for (const Override& given : overrides) {
    if (given.CheckAgainst(*version.rules)) continue;
    std::vector<std::string> names;
    for (const BlockLayout& layout : version.rules->uniform_blocks) {
      for (const BlockMember& member : layout.members)
        names.push_back(Override{given.block.empty() ? "" : layout.name, member.name}.FullName());
    }
    given.FailUnknown(std::move(names));
  }
}

v1::QueryCameraResponse CameraQuery::Answer() const {
  v1::QueryCameraResponse response;
  *response.mutable_frame() = DescribeFrame(version, view);
  UniformValues values = frame.uniforms;
  values.insert(frame.lightmap_uniforms.begin(), frame.lightmap_uniforms.end());
  values.erase(version.rules->section_uniform);
  for (const BlockLayout& layout : version.rules->uniform_blocks)
    *response.add_blocks() = DescribeBlock(layout, values, overrides);
  for (const glm::dvec3 point : points) *response.add_points() = DescribePoint(view, point);
  if (request.plot()) response.set_svg(PlotCamera(view, points));
  return response;
}

}  // namespace coreshot
