#include "render/hud_pass.h"

#include "entity/item_mesher.h"
#include "render/batch_pass.h"

namespace coreshot {

glm::dmat4 HandProjection(const Frame& frame) {
  constexpr double kFar = 100;
  return ClipFromView({}, static_cast<double>(frame.size.x) / frame.size.y, kFar, frame.rules->depth);
}

void DrawHeld(const Painter& painter, Canvas& canvas, const ItemStack& stack, DisplayContext context,
              const RenderTarget& target, bool cut_out) {
  AddItem(canvas, stack, context, Pose{glm::transpose(painter.frame.view_from_world)}.Then(HandPose(context)));
  UniformValues uniforms = FogUniforms(NoFog());
  uniforms["ProjMat"] = ToNumbers(HandProjection(painter.frame));
  target.ClearDepth();
  target.Bind();
  DrawBatches(painter, canvas.list, {BatchSpace::kHand, std::move(uniforms), cut_out});
}

void DrawHand(const Painter& painter, const Shot& shot, const RenderTarget& target, Light light, bool cut_out) {
  if (!shot.hud.hand) return;
  Canvas canvas = painter.BlankCanvas(shot.skins);
  canvas.light = LightCoordsOf(light);
  DrawHeld(painter, canvas, *shot.hud.hand, DisplayContext::kFirstPersonRight, target, cut_out);
}

void DrawGui(const Painter& painter, const Shot& shot, const RenderTarget& target, bool cut_out) {
  constexpr double kNear = 1000;
  const GuiSpace& space = painter.rules().gui;
  const glm::dvec2 size = glm::dvec2(target.size()) / static_cast<double>(shot.hud.gui_scale);
  for (const GuiElement& element : shot.hud.elements) {
    Canvas canvas = painter.BlankCanvas(shot.skins);
    AddGuiElement(canvas, element, glm::ceil(size));
    target.Bind();
    DrawBatches(painter, canvas.list,
                {BatchSpace::kGui, GuiUniforms(painter.rules(), size, kNear, space.far, space.depth), cut_out});
  }
}

}  // namespace coreshot
