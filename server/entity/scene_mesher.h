#pragma once

#include <span>

#include "entity/canvas.h"
#include "world/scene.h"

namespace coreshot {

struct SceneView {
  ViewArea area;
  std::span<const glm::ivec3> sections;  // those whose terrain is drawn
  // The camera was placed to show everything, so nothing is left out for being further than the game would draw it.
  bool fitted = false;
};

// Adds the block entities, entities, particles and weather that the canvas's camera sees, relative to that camera.
// What the game saved and we cannot draw costs a diagnostic; a mistake in what a person typed is an input error.
void AddScene(Canvas& canvas, const Scene& scene, const SceneView& view);

// The box around the scene's entities and particles. It goes by where they are, and by those of their vertices that
// are near there: packs use huge translations as signals.
std::optional<Bounds> BoundsOfEntities(const Canvas& canvas, const Scene& scene);

}  // namespace coreshot
