#pragma once

#include "entity/canvas.h"
#include "game/facts.h"

// The models that the game builds in code, for blocks and for items alike. Each is added in its own space.
namespace coreshot {

// `half` is "single", "left" or "right".
void AddChest(Canvas& canvas, const Pose& pose, const ResourceId& texture, std::string_view half, double openness = 0);
// `part` is "head" or "foot".
void AddBed(Canvas& canvas, const Pose& pose, const ResourceId& texture, std::string_view part);
// From a block's corner to where AddBed() wants it.
Pose BedPose(const Pose& block, Direction facing);
// `wave` is the fraction of its cycle.
void AddBanner(Canvas& canvas, const Pose& pose, bool on_wall, const Dye& base, const Json& patterns, double wave = 0);
void AddShield(Canvas& canvas, const Pose& pose, const ItemStack& stack);
// `kind` is "player", "creeper" and so on. `texture` replaces its own, if it is not empty.
void AddHead(Canvas& canvas, const Pose& pose, const std::string& kind, const Json& profile,
             const std::string& texture = "");
void AddShulkerBox(Canvas& canvas, const Pose& pose, const ResourceId& texture, double openness = 0);
// From a block's corner to where AddShulkerBox() wants it.
Pose ShulkerBoxPose(const Pose& block, Direction facing);
void AddPot(Canvas& canvas, const Pose& pose, const Json& sherds);
// `model` is one of the signs of box_models.json.
void AddSign(Canvas& canvas, const Pose& pose, std::string_view model, const ResourceId& texture);
void AddStatue(Canvas& canvas, const Pose& pose, const ResourceId& texture, std::string_view stance);
void AddConduit(Canvas& canvas, const Pose& pose);
void AddBell(Canvas& canvas, const Pose& pose);
void AddBook(Canvas& canvas, const Pose& pose, bool open);

// A player's look. It is the default one, with a diagnostic, for a profile whose skin was not given.
struct Likeness {
  Surface skin;
  bool slim = false;
};
Likeness LikenessOf(Canvas& canvas, const Json& profile);

}  // namespace coreshot
