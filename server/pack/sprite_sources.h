#pragma once

#include <functional>
#include <map>
#include <optional>

#include "pack/pack_stack.h"
#include "pack/sprite.h"

namespace coreshot {

// Makes a sprite, or gives a diagnostic and none. Any thread may call it while the stack lives.
using SpriteLoader = std::function<std::optional<Sprite>(Diagnostics&)>;
using SpriteList = std::map<ResourceId, SpriteLoader>;

// What atlases/<name>.json of every pack asks for, lowest pack first.
SpriteList ListedSprites(const PackStack& stack, const ResourceId& atlas, Diagnostics& diagnostics);

// Adds all of textures/<folder>/, each named <prefix><its path there>.
void AddDirectory(SpriteList& sprites, const PackStack& stack, const std::string& folder, const std::string& prefix);

// For versions without atlas files: adds all of textures/block and textures/item, and whatever else the models of
// the user's packs refer to.
void AddSpritesOfModels(SpriteList& sprites, const PackStack& stack);

}  // namespace coreshot
