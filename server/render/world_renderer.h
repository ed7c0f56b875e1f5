#pragma once

#include <cstdint>
#include <optional>
#include <vector>

#include "render/painter.h"
#include "render/shot.h"
#include "render/terrain_meshes.h"

namespace coreshot {

// What a picture is drawn from. `stack` supplies the shaders; it may be newer than the one behind `textures`.
struct LoadedScene {
  const PackStack& stack;
  Textures& textures;
  const Scene& scene;
  TerrainMeshes& meshes;
};

// Draws the game's frame. An orthographic one, or one with a background, has no sky and is transparent there.
// Throws PackFailure.
Picture DrawWorld(Device& device, const LoadedScene& loaded, const Shot& shot, StageClock& clock,
                  Diagnostics& diagnostics);

}  // namespace coreshot
