#include "entity/humanoid_mesher.h"

#include <glm/trigonometric.hpp>

#include "entity/armor_mesher.h"
#include "entity/figures.h"
#include "entity/item_mesher.h"
#include "game/block_groups.h"

namespace coreshot {
namespace {

// To the space of box models, which have y down from the neck.
Pose Upright(const Entity& entity, const Pose& feet, double own_scale) {
  double scale = own_scale;
  for (const Json& attribute : entity.tags["attributes"].Items()) {
    if (attribute["id"].StringOr("").ends_with("scale"))
      scale *= std::clamp(attribute["base"].NumberOr(1), 0.0625, 16.0);
  }
  return feet.TurnedY(180 - entity.heading.yaw_degrees).Scaled(glm::dvec3(-1, -1, 1) * scale).Moved({0, -1.501, 0});
}

Pose PoseOf(Joint joint, const Pose& body, const Posture& posture) {
  posture(joint);
  return joint.After(body);
}

void AddWornOnHead(Canvas& canvas, const ItemStack& stack, const Pose& head) {
  const std::string name = stack.id.Short();
  if (groups::Contains(groups::kHeads, name)) {
    AddHead(canvas, head.Scaled(1.1875), name.substr(0, name.rfind('_')), stack.Get("profile"));
  } else {
    AddItem(canvas, stack, DisplayContext::kHead,
            head.Moved({0, -0.25, 0}).TurnedY(180).Scaled({0.625, -0.625, -0.625}));
  }
}

void AddEquipment(Canvas& canvas, const Entity& entity, const Pose& body, const Posture& posture) {
  canvas.overlay = kNoOverlay;
  for (const Slot slot : {Slot::kChest, Slot::kLegs, Slot::kFeet, Slot::kHead}) {
    const std::optional<ItemStack>& stack = entity.items[slot];
    if (!stack || AddArmor(canvas, *stack, slot, body, posture) || slot != Slot::kHead) continue;
    AddWornOnHead(canvas, *stack, PoseOf({.name = "head"}, body, posture));
  }
  for (const Slot slot : {Slot::kMainHand, Slot::kOffHand}) {
    const std::optional<ItemStack>& stack = entity.items[slot];
    if (!stack) continue;
    const double right = slot == Slot::kMainHand ? 1 : -1;
    const Pose arm = PoseOf({.name = right > 0 ? "right_arm" : "left_arm", .pivot = {-5 * right, 2, 0}}, body, posture);
    AddItem(canvas, *stack, right > 0 ? DisplayContext::kThirdPersonRight : DisplayContext::kThirdPersonLeft,
            arm.TurnedX(-90).TurnedY(180).Moved({right / 16, 0.125, -0.625}));
  }
}

struct Limb {
  groups::Group parts;
  std::string_view tag;
  glm::dvec3 resting;
};
constexpr auto kLimbs = std::to_array<Limb>({
    {"head", "Head", {0, 0, 0}},
    {"body *_stick", "Body", {0, 0, 0}},
    {"left_arm", "LeftArm", {-10, 0, -10}},
    {"right_arm", "RightArm", {-15, 0, 10}},
    {"left_leg", "LeftLeg", {-1, 0, -1}},
    {"right_leg", "RightLeg", {1, 0, 1}},
});

void PoseStand(Joint& joint, const Tags& tags) {
  for (const auto& [parts, tag, resting] : kLimbs) {
    if (groups::Contains(parts, joint.name))
      joint.degrees = tags["Pose"][tag] ? ReadVector(tags["Pose"][tag]) : resting;
  }
  if (joint.name == "head") joint.pivot.y = 1;
  if (!tags["Small"].BoolOr(false) || joint.has_parent) return;
  const bool is_head = joint.name == "head";
  joint.scale = is_head ? 0.75 : 0.5;
  joint.pivot = (joint.pivot + glm::dvec3(0, is_head ? 16 : 24, 0)) * joint.scale;
}

}  // namespace

void AddArmorStand(Canvas& canvas, const Entity& entity, const Pose& feet) {
  const Tags& tags = entity.tags;
  const Pose body = Upright(entity, feet, 1);
  if (!tags["Invisible"].BoolOr(false)) {
    canvas.AddBoxes("armor_stand", {RenderType::kCutoutNoCull, canvas.Texture("armor_stand")}, body, [&](Joint& joint) {
      PoseStand(joint, tags);
      if (joint.name.ends_with("_arm")) joint.shown = tags["ShowArms"].BoolOr(false);
      if (joint.name != "base_plate") return;
      joint.shown = !tags["NoBasePlate"].BoolOr(false);
      joint.degrees.y = -entity.heading.yaw_degrees;
    });
  }
  AddEquipment(canvas, entity, body, [&](Joint& joint) {
    if (joint.name.ends_with("_leg")) joint.pivot.y = 11;
    PoseStand(joint, tags);
  });
}

void AddPlayer(Canvas& canvas, const Entity& entity, const Pose& feet) {
  const Pose body = Upright(entity, feet, 0.9375);
  const Posture posture = [&](Joint& joint) {
    if (joint.name == "head") joint.degrees.x = entity.heading.pitch_degrees;
    if (!joint.name.ends_with("_arm")) return;
    const bool right = joint.name == "right_arm";
    const glm::dvec2 sway =
        glm::degrees(0.05 * glm::dvec2(std::sin(0.067 * canvas.Ticks()), std::cos(0.09 * canvas.Ticks()) + 1));
    joint.degrees = glm::dvec3(sway.x, 0, sway.y) * (right ? 1.0 : -1.0);
    if (entity.items[right ? Slot::kMainHand : Slot::kOffHand]) joint.degrees.x -= 18;
  };
  const auto [skin, slim] = LikenessOf(canvas, entity.tags["profile"]);
  canvas.AddBoxes(slim ? "slim_player" : "player", {RenderType::kTranslucent, skin}, body, posture);
  AddEquipment(canvas, entity, body, posture);
}

}  // namespace coreshot
