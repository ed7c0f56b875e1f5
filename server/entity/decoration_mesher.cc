#include "entity/decoration_mesher.h"

#include <glm/trigonometric.hpp>

#include "entity/display_mesher.h"
#include "entity/item_mesher.h"
#include "game/facts.h"
#include "game/random.h"

namespace coreshot {
namespace {

using enum Direction;

Pose MiddleOfBlock(const Entity& entity, const Pose& origin) { return origin.Moved(0.5 - glm::fract(entity.position)); }

// Each side of a painting as one block of it has it: the front shows its part of the picture, the rest the back's.
void AddPaintingCell(Canvas& canvas, const Material& front, const Material& back, const Pose& pose, glm::ivec2 cell,
                     glm::ivec2 size) {
  const glm::vec3 low(glm::vec2(cell) - glm::vec2(size) / 2.0F, -1.0F / 32);
  const glm::vec3 extent(1, 1, 1.0F / 16);
  for (const Direction side : {kNorth, kSouth, kUp, kDown, kEast, kWest}) {
    const glm::ivec2 beside = cell + glm::ivec2(Step(side));
    if (Axis(side) != 2 && glm::clamp(beside, {0, 0}, size - 1) == beside) continue;
    std::array<glm::vec3, 4> corners{};
    QuadUvs uvs = {{{0, 0}, {0, 1}, {1, 1}, {1, 0}}};
    for (int i = 0; i < 4; ++i) {
      corners[i] = low + extent * glm::vec3(kFaceCorners[side][i]);
      if (side == kNorth) uvs[i] = 0.5F - glm::vec2(corners[i]) / glm::vec2(size);
      if (Axis(side) != 2) uvs[i][Axis(side)] /= 16;
    }
    canvas.AddQuad(side == kNorth ? front : back, pose, corners, uvs, Step(side));
  }
}

}  // namespace

void AddItemFrame(Canvas& canvas, const Entity& entity, const Pose& origin) {
  const Tags& tags = entity.tags;
  const Direction facing = kDirections[static_cast<unsigned>(tags["Facing"].IntOr(0)) % 6];
  const Pose middle = MiddleOfBlock(entity, origin);
  const Pose pose =
      Axis(facing) == 1 ? middle.TurnedX(-90 * Step(facing).y).TurnedY(180) : middle.TurnedY(180 - YawOf(facing));
  const bool glows = entity.type == ResourceId("glow_item_frame");
  const bool invisible = tags["Invisible"].BoolOr(false);
  if (glows) canvas.light.x = std::max<std::int16_t>(canvas.light.x, 80);
  if (!invisible)
    AddLooseBlock(canvas, {entity.type, {{"map", "false"}}}, pose.Moved(glm::dvec3(-0.5)), RenderType::kSolid);
  if (glows) canvas.light = kFullLight;
  if (const std::optional<ItemStack>& stack = entity.items[Slot::kMainHand]) {
    const Pose held = pose.Moved({0, 0, invisible ? 0.5 : 0.4375}).TurnedZ(45 * tags["ItemRotation"].NumberOr(0));
    AddItem(canvas, *stack, DisplayContext::kFixed, held.Scaled(0.5));
  }
}

void AddPainting(Canvas& canvas, const Entity& entity, const Pose& origin) {
  const Json variant = entity.tags.Either("variant", "Motive");
  const ResourceId name((variant.IsObject() ? variant["asset_id"] : variant).StringOr("kebab"));
  const Atlas& atlas = canvas.resources.atlases().Get("paintings", canvas.diagnostics);
  if (atlas.Find(name) == nullptr) FailInput("no pack has the painting \"{}\"", name.Short());
  const Sprite& picture = atlas.FindOrMissing(name);
  // A data pack's painting is taken to have 16 texels to a block.
  const Json known = variant.IsObject() ? variant : ItemFacts("paintings")[name.Short()];
  const glm::ivec2 size = glm::clamp(
      glm::ivec2(known["width"].IntOr(picture.size().x / 16), known["height"].IntOr(picture.size().y / 16)), 1, 16);

  const double yaw = 90 * entity.tags.Either("facing", "Facing").NumberOr(0);
  Pose pose = origin.TurnedY(180 - yaw);
  // The game saves the middle of a painting, but a command names the block that it hangs from.
  if (entity.typed_at)
    pose = MiddleOfBlock(entity, origin)
               .TurnedY(180 - yaw)
               .Moved({(1 - (size.x % 2)) * -0.5, (1 - (size.y % 2)) * 0.5, 0.46875});
  const Material front{RenderType::kSolid, {&atlas, &picture}};
  const Material back{RenderType::kSolid, {&atlas, &atlas.FindOrMissing(ResourceId("back"))}};
  for (int i = 0; i < size.x * size.y; ++i) AddPaintingCell(canvas, front, back, pose, {i / size.y, i % size.y}, size);
}

void AddDroppedItem(Canvas& canvas, const Entity& entity, const Pose& origin) {
  const std::optional<ItemStack>& stack = entity.items[Slot::kMainHand];
  if (!stack) return;
  const Bounds size = MeasureItem(canvas, *stack, DisplayContext::kGround);
  const double age = entity.tags["Age"].NumberOr(0) + canvas.Ticks();
  const Pose pose =
      origin.Moved({0, (0.1 * std::sin(age / 10)) + 0.1625 - size.low.y, 0}).TurnedY(glm::degrees(age / 20));
  const int copies = stack->count <= 1 ? 1 : std::min(5, 2 + ((stack->count - 1) / 16));
  const double thickness = size.high.z - size.low.z;
  JavaRandom random(0);
  for (int copy = 0; copy < copies; ++copy) {
    glm::dvec3 offset(0);
    for (int axis = 0; copy > 0 && axis < 3; ++axis) offset[axis] = 0.15 * ((2 * random.NextFloat()) - 1);
    // Flat items lie in a pile.
    if (thickness <= 0.0625) offset = {offset.x / 2, offset.y / 2, 1.5 * thickness * (copy - ((copies - 1) / 2.0))};
    AddItem(canvas, *stack, DisplayContext::kGround, pose.Moved(offset));
  }
}

}  // namespace coreshot
