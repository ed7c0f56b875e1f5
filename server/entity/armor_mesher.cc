#include "entity/armor_mesher.h"

#include "game/block_groups.h"
#include "game/color.h"
#include "game/facts.h"

namespace coreshot {
namespace {

struct Piece {
  std::string_view slot;
  groups::Group items;
  groups::Group parts;
};
constexpr EnumArray<Slot, Piece, 6> kPieces = {{{
    {},
    {},
    {"feet", "*_boots", "*_leg"},
    {"legs", "*_leggings", "body *_leg"},
    {"chest", "*_chestplate elytra", "body *_arm"},
    {"head", "*_helmet", "head hat"},
}}};

std::optional<ResourceId> AssetOf(const ItemStack& stack, const Piece& piece) {
  if (const Json worn = stack.Get("equippable")) {
    const Json asset = worn["asset_id"] ? worn["asset_id"] : worn["model"];
    return asset && worn["slot"].String() == piece.slot ? std::optional(ResourceId(asset.String())) : std::nullopt;
  }
  const std::string name = stack.id.Short();
  if (!groups::Contains(piece.items, name) || stack.components.contains("equippable")) return std::nullopt;
  const std::string material = name.substr(0, name.rfind('_'));
  return ResourceId(material == "golden" ? "gold" : material == "turtle" ? "turtle_scute" : material);
}

struct Coat {
  std::string texture;
  std::uint32_t color = kWhite;
};

// Before equipment had files, in 1.21.1.
std::vector<Coat> BuiltInCoats(const ResourceId& asset, std::string_view layer, const ItemStack& stack) {
  const std::string material = asset.Short();
  if (layer == "wings" || material == "elytra")
    return layer == "wings" && material == "elytra" ? std::vector<Coat>{{"entity/elytra"}} : std::vector<Coat>();
  const std::string texture =
      fmt::format("models/armor/{}_layer_{}", material.substr(0, material.find("_scute")), layer == "humanoid" ? 1 : 2);
  if (material != "leather") return {{texture}};
  return {{texture, 0xFF000000 | stack.DyedColor().value_or(0xA06540)}, {texture + "_overlay"}};
}

std::vector<Coat> CoatsOf(Canvas& canvas, const ResourceId& asset, std::string_view layer, const ItemStack& stack) {
  const PackStack& packs = canvas.resources.stack();
  const std::string& folder = packs.BaseRules().equipment_folder;
  if (folder.empty()) return BuiltInCoats(asset, layer, stack);
  const PackFile* file = packs.Find(asset.AssetPath(canvas.rules().equipment_folder, ".json"));
  if (file == nullptr) file = packs.Find(asset.AssetPath(folder, ".json"));
  if (file == nullptr) {
    canvas.diagnostics.insert(
        {Severity::kWarning, {}, fmt::format("no pack has {}", asset.AssetPath(folder, ".json"))});
    return {};
  }
  std::vector<Coat> coats;
  file->Try(canvas.diagnostics, [&] {
    for (const Json& each : file->ReadJson()["layers"][layer].Items()) {
      const ResourceId name(each["texture"].String());
      const Json undyed = each["dyeable"]["color_when_undyed"];
      std::optional<std::uint32_t> color = each["dyeable"] ? stack.DyedColor() : kWhite;
      if (!color && undyed) color = ReadColor(undyed);
      if (color)
        coats.push_back(
            {fmt::format("{}:entity/equipment/{}/{}", name.name_space(), layer, name.path()), 0xFF000000 | *color});
    }
  });
  return coats;
}

Surface TrimOf(Canvas& canvas, const Json& trim, const ResourceId& asset, std::string_view layer) {
  const ResourceId pattern((trim["pattern"].IsObject() ? trim["pattern"]["asset_id"] : trim["pattern"]).String());
  const std::string material(
      ResourceId((trim["material"].IsObject() ? trim["material"]["asset_name"] : trim["material"]).String()).path());
  const std::string name =
      canvas.resources.stack().BaseRules().equipment_folder.empty()
          ? fmt::format("{}:trims/models/armor/{}{}_{}", pattern.name_space(), pattern.path(),
                        layer == "humanoid" ? "" : "_leggings", material)
          : fmt::format("{}:trims/entity/{}/{}_{}", pattern.name_space(), layer, pattern.path(), material);
  return canvas.FromAtlas("armor_trims", material == asset.Short() ? name + "_darker" : name);
}

}  // namespace

bool AddArmor(Canvas& canvas, const ItemStack& stack, Slot slot, const Pose& body, const Posture& posture) {
  const Piece& piece = kPieces[slot];
  const std::optional<ResourceId> asset = AssetOf(stack, piece);
  if (!asset) return false;
  const auto add = [&](std::string_view layer, std::string_view model, const Posture& own) {
    std::optional<Glint> glint = stack.HasGlint() ? std::optional(Glint::kArmor) : std::nullopt;
    const std::vector<Coat> coats = CoatsOf(canvas, *asset, layer, stack);
    for (const Coat& coat : coats) {
      canvas.AddBoxes(model, {RenderType::kArmor, canvas.Texture(coat.texture), coat.color, std::exchange(glint, {})},
                      body, own);
    }
    if (const Json trim = stack.Get("trim"); trim && !coats.empty() && layer != "wings") {
      canvas.AddBoxes(model, {RenderType::kTrim, TrimOf(canvas, trim, *asset, layer)}, body, own);
    }
  };
  add(slot == Slot::kLegs ? "humanoid_leggings" : "humanoid", slot == Slot::kLegs ? "inner_armor" : "outer_armor",
      [&](Joint& joint) {
        posture(joint);
        joint.shown = groups::Contains(piece.parts, joint.name);
      });
  if (slot == Slot::kChest) add("wings", "wings", posture);
  return true;
}

}  // namespace coreshot
