#pragma once

#include "entity/canvas.h"
#include "world/entity.h"

namespace coreshot {

// Adds an item as it is worn in a slot, with its dye, trim and glint. Says whether it is armour for that slot.
bool AddArmor(Canvas& canvas, const ItemStack& stack, Slot slot, const Pose& body, const Posture& posture);

}  // namespace coreshot
