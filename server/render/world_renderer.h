#pragma once

#include <cstdint>
#include <optional>
#include <vector>

#include "render/painter.h"
#include "render/terrain_meshes.h"

namespace coreshot {

struct Shot {
  FrameSetup setup;
  ViewArea area;
  std::vector<Override> overrides;
  std::optional<bool> improved_transparency;  // absent: on when a pack replaces that chain
  std::vector<ResourceId> post_effects;
  int warm_up_frames = 0;  // drawn first, a tick apart, for effects that remember earlier frames
};

struct Picture {
  Image image;
  bool has_alpha = false;
  UniformValues terrain_uniforms;
  std::uint64_t quads = 0;
  std::vector<ResourceId> post_effects;  // that ran, in order
};

// What a picture is drawn from. `stack` supplies the shaders; it may be newer than the one behind `textures`.
struct LoadedScene {
  const PackStack& stack;
  Textures& textures;
  const Scene& scene;
  TerrainMeshes& meshes;
};

// Draws the game's frame. An orthographic one has no sky and a transparent background. Throws PackFailure.
Picture DrawWorld(Device& device, const LoadedScene& loaded, const Shot& shot, StageClock& clock,
                  Diagnostics& diagnostics);

}  // namespace coreshot
