#pragma once

#include <array>
#include <cstddef>
#include <glm/vec2.hpp>
#include <glm/vec4.hpp>

// Questions about the triangles of the bound index buffer, under the bound program and state. They draw nothing.
namespace coreshot {

// Whether one of `count` triangles from `first` has a fragment at `pixel` that passes every test.
bool Covers(glm::ivec2 pixel, std::size_t first, std::size_t count);

// The gl_Position of each corner. The program was linked to capture it.
std::array<glm::dvec4, 3> CaptureTriangle(std::size_t triangle);

}  // namespace coreshot
