#include "entity/block_entity_mesher.h"

#include "entity/beacon_mesher.h"
#include "entity/figures.h"
#include "entity/item_mesher.h"
#include "entity/sign_mesher.h"
#include "game/block_groups.h"

namespace coreshot {
namespace {

using enum Direction;

// A block entity, and the poses that its kinds start from.
struct Site : BlockEntity {
  Canvas& canvas;
  Pose block;

  [[nodiscard]] std::string_view Name() const { return state.block.path(); }
  [[nodiscard]] Direction Facing() const { return ParseDirection(state.Get("facing")).value_or(kSouth); }
  [[nodiscard]] Pose Floor() const { return block.Moved({0.5, 0, 0.5}); }
  // Still from a corner, but so that the model's south is where the block faces.
  [[nodiscard]] Pose Turned(double more_degrees = 0) const {
    return Floor().TurnedY(more_degrees - YawOf(state)).Moved({-0.5, 0, -0.5});
  }
  [[nodiscard]] std::string DyeName() const { return std::string(DyeOfName(Name()).value_or(Dye()).name); }
};

void Chest(const Site& site) {
  const ResourceId texture(FindByGroup(Facts("chests"), site.Name()).StringOr("normal"));
  AddChest(site.canvas, site.Turned(), texture, site.state.Get("type"));
}

void Bed(const Site& site) {
  if (site.canvas.resources.stack().BaseRules().bed_and_sign_models) return;
  AddBed(site.canvas, BedPose(site.block, site.Facing()), ResourceId(site.DyeName()), site.state.Get("part"));
}

void Banner(const Site& site) {
  const glm::dvec3 at = site.position;
  AddBanner(site.canvas, site.Floor().TurnedY(-YawOf(site.state)).Scaled(glm::dvec3(2, -2, -2) / 3.0),
            site.Name().ends_with("_wall_banner"), DyeOfName(site.Name()).value_or(DyeNumbered(0)),
            site.tags.Either("patterns", "Patterns"),
            glm::fract((glm::dot(at, {7, 9, 13}) + site.canvas.Ticks()) / 100));
}

void Head(const Site& site) {
  const std::string_view name = site.Name();
  const std::size_t wall = name.find("_wall_");
  const bool on_wall = wall != std::string_view::npos;
  const Pose pose =
      on_wall ? site.Floor().Moved((glm::dvec3(0, 1, 0) - glm::dvec3(Step(site.Facing()))) / 4.0) : site.Floor();
  const Json profile = site.tags["Owner"] ? site.tags["Owner"] : site.tags.Either("profile", "SkullOwner");
  AddHead(site.canvas, pose.Scaled({-1, -1, 1}).TurnedY(YawOf(site.state) + (on_wall ? 180 : 0)),
          std::string(name.substr(0, on_wall ? wall : name.rfind('_'))), profile);
}

void ShulkerBox(const Site& site) {
  const std::string dye = site.DyeName();
  AddShulkerBox(site.canvas, ShulkerBoxPose(site.block, site.Facing()),
                ResourceId(dye.empty() ? "shulker" : "shulker_" + dye));
}

void Statue(const Site& site) {
  const std::string age = FindByGroup(Facts("statues"), site.Name()).StringOr("");
  AddStatue(site.canvas, site.Floor().TurnedY(-YawOf(site.state)).TurnedX(180),
            ResourceId("entity/copper_golem/copper_golem" + age), site.state.Get("copper_golem_pose"));
}

void Lectern(const Site& site) {
  if (!site.state.Is("has_book")) return;
  AddBook(site.canvas,
          site.block.Moved({0.5, 1.0625, 0.5}).TurnedY(-90 - YawOf(site.state)).TurnedZ(67.5).Moved({0, -0.125, 0}),
          true);
}

void EnchantingTable(const Site& site) {
  AddBook(site.canvas, site.block.Moved({0.5, 0.85 + (0.01 * std::sin(0.1 * site.canvas.Ticks())), 0.5}).TurnedZ(80),
          false);
}

void EndCube(const Site& site) {
  const bool portal = site.Name() == "end_portal";
  const Material material{portal ? RenderType::kEndPortal : RenderType::kEndGateway, site.canvas.Texture("end_portal")};
  for (const Direction side : {kSouth, kNorth, kEast, kWest, kDown, kUp}) {
    const bool hidden =
        portal ? Axis(side) != 1
               : site.world != nullptr &&
                     site.world->palette().FactsOf(site.world->StateAt(site.position + Step(side))).shape.opaque_cube;
    if (hidden) continue;
    std::array<glm::vec3, 4> corners{};
    std::ranges::copy(kFaceCorners[side], corners.begin());
    site.canvas.AddQuad(material, portal ? site.block.Moved({0, 0.375, 0}).Scaled({1, 0.375, 1}) : site.block, corners,
                        {});
  }
}

// The items on a campfire or a shelf.
void ShownItems(const Site& site) {
  for (const Json& saved : site.tags["Items"].Items()) {
    const std::optional<ItemStack> stack = ItemStack::Read(saved);
    const double slot = saved["Slot"].NumberOr(0);
    if (!stack) continue;
    if (site.Name().ends_with("campfire")) {
      const Pose corner = site.block.Moved({0.5, 0.44921875, 0.5}).TurnedY(-YawOf(site.state) - (90 * slot));
      AddItem(site.canvas, *stack, DisplayContext::kFixed,
              corner.TurnedX(90).Moved({-0.3125, -0.3125, 0}).Scaled(0.375));
    } else {
      const Bounds size = MeasureItem(site.canvas, *stack, DisplayContext::kOnShelf);
      const Pose place = site.Turned().Moved({0.5 + ((slot - 1) * 0.3125), 0.5, 0.25}).Scaled(0.25);
      AddItem(site.canvas, *stack, DisplayContext::kOnShelf, place.Moved({0, -(size.low.y + size.high.y) / 2, 0}));
    }
  }
}

void Beacon(const Site& site) {
  if (site.world != nullptr) AddBeaconBeam(site.canvas, *site.world, site.position, site.block);
}

constexpr auto kKinds = std::to_array<std::pair<groups::Group, void (*)(const Site&)>>({
    {"*chest", Chest},
    {"*_bed", Bed},
    {"*_sign", [](const Site& site) { AddSignBlock(site.canvas, site.state, site.tags, site.block); }},
    {"*_banner", Banner},
    {groups::kHeads, Head},
    {"*shulker_box", ShulkerBox},
    {"decorated_pot", [](const Site& site) { AddPot(site.canvas, site.Turned(180), site.tags["sherds"]); }},
    {"conduit", [](const Site& site) { AddConduit(site.canvas, site.block.Moved(glm::dvec3(0.5))); }},
    {"*copper_golem_statue", Statue},
    {"end_portal end_gateway", EndCube},
    {"bell", [](const Site& site) { AddBell(site.canvas, site.block); }},
    {"lectern", Lectern},
    {"enchanting_table", EnchantingTable},
    {"*campfire *_shelf", ShownItems},
    {"beacon", Beacon},
});

}  // namespace

void AddBlockEntity(Canvas& canvas, const BlockEntity& entity, const Pose& block) {
  for (const auto& [group, add] : kKinds) {
    if (groups::Contains(group, entity.state.block.Short())) add({entity, canvas, block});
  }
}

}  // namespace coreshot
