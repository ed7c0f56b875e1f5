#pragma once

#include <glm/mat3x3.hpp>
#include <glm/vec4.hpp>
#include <map>
#include <optional>
#include <string>
#include <vector>

#include "base/json.h"
#include "game/direction.h"
#include "game/resource_id.h"

namespace coreshot {

// A models/*.json file as written. Lengths are in sixteenths of a block.
struct ModelFace {
  std::string texture_slot;
  std::optional<glm::vec4> uv;
  int quarter_turns = 0;
  std::optional<Direction> cullface;
  int tint_index = -1;
};

struct ElementRotation {
  glm::vec3 origin{0};
  glm::mat3 matrix{1};  // with the rescaling
};

struct ModelElement {
  glm::vec3 from{0};
  glm::vec3 to{0};
  std::optional<ElementRotation> rotation;
  bool shade = true;
  int light_emission = 0;
  PerDirection<std::optional<ModelFace>> faces;
};

struct ModelTexture {
  std::string sprite_or_slot;  // a slot starts with #
  bool force_translucent = false;
};

struct Model {
  std::optional<ResourceId> parent;
  std::map<std::string, ModelTexture, std::less<>> textures;
  std::optional<std::vector<ModelElement>> elements;
  std::optional<bool> ambient_occlusion;
};

// What the game refuses is an input error.
Model ReadModel(const Json& json);

// A cube with the missing texture on every side.
Model MissingModel();

}  // namespace coreshot
