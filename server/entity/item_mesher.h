#pragma once

#include "entity/canvas.h"

namespace coreshot {

// Adds an item whose model's middle is at `pose`, and says how a GUI would light it. An unknown item is an input error.
GuiLight AddItem(Canvas& canvas, const ItemStack& stack, DisplayContext context, const Pose& pose);

// The box that AddItem() fills around its pose.
Bounds MeasureItem(const Canvas& canvas, const ItemStack& stack, DisplayContext context);

// Where the game holds an item in the first person, from the eye on the camera's axes.
inline Pose HandPose(DisplayContext context) {
  return Pose().Moved({IsLeftHand(context) ? -0.56 : 0.56, -0.52, -0.72});
}

}  // namespace coreshot
