#pragma once

#include <glm/mat4x4.hpp>
#include <glm/vec2.hpp>

#include "game/camera.h"
#include "game/daylight.h"
#include "game/fog.h"
#include "game/settings.h"
#include "game/uniforms.h"
#include "game/version.h"

namespace coreshot {

// All that the game's frame depends on, besides the blocks and the packs.
struct FrameSetup {
  const Generation* rules = nullptr;
  glm::ivec2 size{0};
  Camera camera;
  VideoSettings video;
  Environment environment;
  Surroundings surroundings;
};

double FarPlane(const FrameSetup& setup);
UniformValues FogUniforms(const Fog& fog);

// What the game computes before its shaders run.
struct Frame : FrameSetup {
  explicit Frame(const FrameSetup& setup);

  Daylight day;
  Fog fog;
  glm::dmat4 view_from_world;
  glm::dmat4 clip_from_view;
  UniformValues uniforms;  // for any draw; a draw may have its own for some
  UniformValues lightmap_uniforms;
};

}  // namespace coreshot
