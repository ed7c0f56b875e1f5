#pragma once

#include <array>
#include <glm/vec2.hpp>
#include <glm/vec3.hpp>
#include <string>
#include <string_view>
#include <vector>

#include "game/version.h"

namespace coreshot {

// A model that the game builds in code, of boxes that are unfolded onto one texture. Lengths are in sixteenths.
struct BoxModel {
  struct Face {
    std::array<glm::vec3, 4> positions{};
    std::array<glm::vec2, 4> uvs{};  // fractions of the texture
    glm::vec3 normal{0};
  };
  struct Part {
    std::string name;
    int parent = -1;  // a parent need not come first
    glm::dvec3 pivot{0};
    glm::dvec3 degrees{0};  // about z, then y, then x
    double scale = 1;
    std::vector<Face> faces;
  };

  std::vector<Part> parts;  // in the order that the game draws them
};

// From assets/data/box_models.json, which must have it. Lives for ever.
const BoxModel& BoxModelNamed(std::string_view name, const Generation& rules);

}  // namespace coreshot
