#include "entity/figures.h"

#include <numbers>

#include "game/block_groups.h"

namespace coreshot {
namespace {

using enum RenderType;

std::string Within(std::string_view folder, const ResourceId& id, std::string_view suffix = "") {
  return fmt::format("{}:{}{}{}", id.name_space(), folder, id.path(), suffix);
}

// The cloth of a banner or the plate of a shield, in its dyes.
void AddPatterns(Canvas& canvas, const Pose& pose, std::string_view model, const Posture& posture,
                 const std::string& kind, const Dye& base, const Json& patterns) {
  const auto add = [&](const ResourceId& pattern, const Dye& dye) {
    const Surface surface = canvas.FromAtlas(kind + "_patterns", Within("entity/" + kind + "/", pattern));
    canvas.AddBoxes(model, {kPattern, surface, 0xFF000000 | dye.color}, pose, posture);
  };
  add(ResourceId("base"), base);
  constexpr std::size_t kMostLayers = 16;
  const std::vector<Json> layers = patterns.Items();
  for (const Json& layer : std::span(layers).first(std::min(layers.size(), kMostLayers))) {
    if (const Json code = layer["Pattern"]) {
      add(ResourceId(Facts("banner_patterns")[code.String()].StringOr(code.String())), ReadDye(layer["Color"]));
    } else {
      const Json pattern = layer["pattern"];
      add(ResourceId((pattern.IsObject() ? pattern["asset_id"] : pattern).String()), ReadDye(layer["color"]));
    }
  }
}

}  // namespace

void AddChest(Canvas& canvas, const Pose& pose, const ResourceId& texture, std::string_view half, double openness) {
  const std::string suffix = half == "left" || half == "right" ? fmt::format("_{}", half) : "";
  canvas.AddBoxes("chest" + suffix, {kCutout, canvas.FromAtlas("chests", Within("entity/chest/", texture, suffix))},
                  pose, [&](Joint& joint) { joint.degrees.x = joint.name == "bottom" ? 0 : -90 * openness; });
}

void AddBed(Canvas& canvas, const Pose& pose, const ResourceId& texture, std::string_view part) {
  canvas.AddBoxes(part == "head" ? "bed_head" : "bed_foot",
                  {kSolid, canvas.FromAtlas("beds", Within("entity/bed/", texture))}, pose);
}

Pose BedPose(const Pose& block, Direction facing) {
  return block.Moved({0, 0.5625, 0})
      .TurnedX(90)
      .Moved(glm::dvec3(0.5))
      .TurnedZ(180 + YawOf(facing))
      .Moved(glm::dvec3(-0.5));
}

void AddBanner(Canvas& canvas, const Pose& pose, bool on_wall, const Dye& base, const Json& patterns, double wave) {
  const Material plain{kSolid, canvas.FromAtlas("banner_patterns", "banner")};
  const std::string_view flag = on_wall ? "wall_banner_flag" : "banner_flag";
  const Posture waving = [&](Joint& joint) {
    joint.degrees.x = 180 * ((0.01 * std::cos(2 * std::numbers::pi * wave)) - 0.0125);
  };
  canvas.AddBoxes(on_wall ? "wall_banner" : "banner", plain, pose);
  canvas.AddBoxes(flag, plain, pose, waving);
  AddPatterns(canvas, pose, flag, waving, "banner", base, patterns);
}

void AddShield(Canvas& canvas, const Pose& pose, const ItemStack& stack) {
  const Json patterns = stack.Get("banner_patterns");
  const Json base = stack.Get("base_color");
  const bool painted = base || !patterns.Items().empty();
  const Material plain{kSolid, canvas.FromAtlas("shield_patterns", painted ? "shield" : "plain_shield"), kWhite,
                       stack.HasGlint() ? std::optional(Glint::kModel) : std::nullopt};
  canvas.AddBoxes("shield_handle", plain, pose);
  canvas.AddBoxes("shield_plate", plain, pose);
  if (painted)
    AddPatterns(canvas, pose, "shield_plate", nullptr, "shield", base ? ReadDye(base) : DyeNumbered(0), patterns);
}

Likeness LikenessOf(Canvas& canvas, const Json& profile) {
  if (profile.IsObject() && profile["texture"]) {
    return {canvas.Texture(ResourceId(profile["texture"].String()).text()), profile["model"].StringOr("") == "slim"};
  }
  std::vector<std::string> names = SkinNamesOf(profile);
  std::erase(names, "");
  for (const std::string& name : names) {
    if (const auto found = canvas.skins.find(name); found != canvas.skins.end())
      return {{&found->second.image}, found->second.slim};
  }
  if (!names.empty()) {
    canvas.diagnostics.insert(
        {Severity::kWarning, {}, "some profiles are drawn with the default skin: give theirs with --skin NAME=FILE"});
  }
  return {canvas.Texture("steve")};
}

void AddHead(Canvas& canvas, const Pose& pose, const std::string& kind, const Json& profile,
             const std::string& texture) {
  const std::vector<Json> mob = Facts("heads")[kind].Items();
  if (mob.empty() && kind != "player") FailInput("there is no head of the kind \"{:.40}\"", kind);
  const Surface surface = !texture.empty() ? canvas.Texture(Within("entity/", ResourceId(texture)))
                          : mob.empty()    ? LikenessOf(canvas, profile).skin
                                           : canvas.Texture(mob.back().String());
  canvas.AddBoxes(mob.empty() ? "humanoid_head" : mob.front().String(),
                  {mob.empty() && profile ? kTranslucent : kHead, surface}, pose);
}

void AddShulkerBox(Canvas& canvas, const Pose& pose, const ResourceId& texture, double openness) {
  canvas.AddBoxes("shulker_box", {kCutoutNoCull, canvas.FromAtlas("shulker_boxes", Within("entity/shulker/", texture))},
                  pose, [&](Joint& joint) {
                    if (joint.name != "lid") return;
                    joint.pivot.y -= 8 * openness;
                    joint.degrees.y = 270 * openness;
                  });
}

Pose ShulkerBoxPose(const Pose& block, Direction facing) {
  const Pose centre = block.Moved(glm::dvec3(0.5)).Scaled(0.9995);
  const Pose turned = Axis(facing) == 1 ? centre.TurnedX(facing == Direction::kDown ? 180 : 0)
                                        : centre.TurnedX(90).TurnedZ(YawOf(facing));
  return turned.Scaled({1, -1, -1}).Moved({0, -1, 0});
}

void AddPot(Canvas& canvas, const Pose& pose, const Json& sherds) {
  const auto material = [&](const std::string& name) {
    return Material{kSolid, canvas.FromAtlas("decorated_pot", "entity/decorated_pot/" + name)};
  };
  canvas.AddBoxes("pot", material("decorated_pot_base"), pose);
  std::vector<Json> items = sherds.Items();
  items.resize(4);
  for (const auto& [side, index] : {std::pair("pot_front", 3), {"pot_back", 0}, {"pot_left", 1}, {"pot_right", 2}}) {
    const std::string item = ItemStack::Read(items[index]).value_or(ItemStack()).id.Short();
    const std::size_t end = item.find("_pottery_sh");
    canvas.AddBoxes(
        side, material(end == std::string::npos ? "decorated_pot_side" : item.substr(0, end) + "_pottery_pattern"),
        pose);
  }
}

void AddSign(Canvas& canvas, const Pose& pose, std::string_view model, const ResourceId& texture) {
  const std::string_view folder = model.ends_with("hanging_sign") ? "entity/signs/hanging/" : "entity/signs/";
  canvas.AddBoxes(model, {kCutoutNoCull, canvas.FromAtlas("signs", Within(folder, texture))}, pose);
}

void AddStatue(Canvas& canvas, const Pose& pose, const ResourceId& texture, std::string_view stance) {
  if (!groups::Contains("standing sitting running star", stance)) FailInput("a statue has no pose \"{:.40}\"", stance);
  canvas.AddBoxes(fmt::format("statue_{}", stance), {kCutoutNoCull, canvas.Texture(texture.text())}, pose);
}

void AddConduit(Canvas& canvas, const Pose& pose) {
  canvas.AddBoxes("conduit", {kSolid, canvas.FromAtlas("blocks", "entity/conduit/base")}, pose);
}

void AddBell(Canvas& canvas, const Pose& pose) {
  canvas.AddBoxes("bell", {kSolid, canvas.FromAtlas("blocks", "entity/bell/bell_body")}, pose);
}

void AddBook(Canvas& canvas, const Pose& pose, bool open) {
  canvas.AddBoxes(open ? "open_book" : "closed_book", {kSolid, canvas.FromAtlas("blocks", "book")}, pose);
}

}  // namespace coreshot
