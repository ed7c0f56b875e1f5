#pragma once

#include "render/painter.h"
#include "render/shot.h"

// With `cut_out`, the target's alpha is as coverage.h has it.
namespace coreshot {

// An item as the first person holds it, under the hand's own projection and in front of everything.
void DrawHeld(const Painter& painter, Canvas& canvas, const ItemStack& stack, DisplayContext context,
              const RenderTarget& target, bool cut_out);
// That projection.
glm::dmat4 HandProjection(const Frame& frame);

// Neither draws anything unless the shot's HUD has it.
void DrawHand(const Painter& painter, const Shot& shot, const RenderTarget& target, Light light, bool cut_out);
void DrawGui(const Painter& painter, const Shot& shot, const RenderTarget& target, bool cut_out);

}  // namespace coreshot
