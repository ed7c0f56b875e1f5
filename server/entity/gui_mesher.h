#pragma once

#include "entity/canvas.h"

namespace coreshot {

// One thing on the screen. Lengths are in GUI units, from the top left.
struct GuiElement {
  // A text component, or the name of a sprite of the GUI atlas.
  std::variant<Json, ResourceId> content;
  std::optional<glm::ivec2> corner;  // absent for the middle of the screen
  std::optional<glm::ivec2> size;    // of a sprite; absent for its own
};

// An unknown sprite, or text that makes no sense, is an input error.
void AddGuiElement(Canvas& canvas, const GuiElement& element, glm::ivec2 screen_size);

}  // namespace coreshot
