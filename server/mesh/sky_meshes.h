#pragma once

#include <vector>

#include "mesh/vertex.h"
#include "pack/atlas.h"

namespace coreshot {

// Triangle fans.
std::vector<Vertex> SkyDisc(float height);
std::vector<Vertex> SunriseFan();

// Runs of four vertices.
std::vector<Vertex> CelestialQuad(const QuadUvs& uvs);
const std::vector<Vertex>& Stars();
std::vector<Vertex> EndSky();

}  // namespace coreshot
