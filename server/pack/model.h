#pragma once

#include <glm/mat3x3.hpp>
#include <glm/vec4.hpp>
#include <map>
#include <optional>
#include <string>
#include <vector>

#include "base/json.h"
#include "game/direction.h"
#include "game/display_context.h"
#include "game/pose.h"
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

// How an item's model stands in one context.
struct DisplayTransform {
  glm::dvec3 degrees{0};
  glm::dvec3 translation{0};
  glm::dvec3 scale{1};

  // A left hand's is mirrored.
  [[nodiscard]] Pose For(DisplayContext context) const;
};

enum class GuiLight : std::uint8_t { kSide, kFront };

struct Model {
  std::optional<ResourceId> parent;
  std::map<std::string, ModelTexture, std::less<>> textures;
  std::optional<std::vector<ModelElement>> elements;
  std::optional<bool> ambient_occlusion;
  std::map<DisplayContext, DisplayTransform> display;
  std::optional<GuiLight> gui_light;
  Json overrides;
};

// What the game refuses is an input error.
Model ReadModel(const Json& json);

// A cube with the missing texture on every side.
Model MissingModel();

}  // namespace coreshot
