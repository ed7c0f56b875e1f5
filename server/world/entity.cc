#include "world/entity.h"

#include "base/error.h"
#include "base/limits.h"
#include "base/text.h"
#include "game/block_groups.h"

namespace coreshot {
namespace {

constexpr groups::Group kDrawn =
    "armor_stand block_display glow_item_frame item item_display item_frame mannequin painting player text_display";

void ReadItems(Entity& entity) {
  constexpr std::array kNames = {"mainhand", "offhand", "feet", "legs", "chest", "head"};
  const Tags& tags = entity.tags;
  std::vector<Json> listed = tags["HandItems"].Items();  // until 1.21.4
  listed.resize(2);
  std::ranges::copy(tags["ArmorItems"].Items(), std::back_inserter(listed));
  listed.resize(kNames.size());
  if (const Json own = tags.Either("item", "Item")) listed.front() = own;
  for (std::size_t slot = 0; slot < kNames.size(); ++slot) {
    const Json named = tags["equipment"][kNames[slot]];
    entity.items.values[slot] = ItemStack::Read(named ? named : listed[slot]);
  }
}

}  // namespace

bool IsDrawnEntity(const ResourceId& type) { return groups::Contains(kDrawn, type.Short()); }

std::vector<std::string> DrawnEntities() {
  const std::vector<std::string_view> names = Words(kDrawn);
  return {names.begin(), names.end()};
}

void AddEntity(std::vector<Entity>& entities, Entity entity) {
  if (entities.size() >= limits::kEntities) FailInput("there are more than {} entities", limits::kEntities);
  if (!glm::all(glm::lessThanEqual(glm::abs(entity.position), glm::dvec3(limits::kWorldRadiusBlocks)))) {
    FailInput("an entity is outside the world");
  }
  if (const Json rotation = entity.tags["Rotation"]) entity.heading = {rotation.Numbers(2)[0], rotation.Numbers(2)[1]};
  if (IsDrawnEntity(entity.type)) ReadItems(entity);
  entities.push_back(entity);
  for (const Json& rider : entity.tags["Passengers"].Items()) {
    AddEntity(entities, {.type = ResourceId(rider["id"].String()),
                         .position = entity.position,
                         .tags = {rider, entity.tags.text_syntax},
                         .typed_at = entity.typed_at});
  }
}

}  // namespace coreshot
