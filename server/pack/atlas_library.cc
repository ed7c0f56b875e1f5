#include "pack/atlas_library.h"

#include "game/facts.h"

namespace coreshot {
namespace {

// A jar may be older than the version that is asked for, and the default pack has few such files.
bool IsListed(const PackStack& stack, const ResourceId& atlas) {
  const std::span<const PackFile> files = stack.FindAll(atlas.AssetPath("atlases/", ".json"));
  return !files.empty() && !files.front().IsUsers();
}

SpriteList BlockSprites(const PackStack& stack, const Generation& rules, Diagnostics& diagnostics) {
  const ResourceId atlas("blocks");
  SpriteList sprites = rules.atlas_files ? ListedSprites(stack, atlas, diagnostics) : SpriteList();
  if (!rules.atlas_files || !IsListed(stack, atlas)) AddSpritesOfModels(sprites, stack);
  return sprites;
}

}  // namespace

AtlasLibrary::AtlasLibrary(const PackStack& stack, const Generation& rules, int mipmap_levels, Diagnostics& diagnostics)
    : stack_(stack),
      rules_(rules),
      blocks_(BlockSprites(stack, rules, diagnostics), rules, mipmap_levels, diagnostics) {}

const Atlas& AtlasLibrary::Get(const std::string& name, Diagnostics& diagnostics) {
  if (name == "blocks") return blocks_;
  Entry& entry = others_[name];
  if (!entry.atlas) {
    const ResourceId id(name);
    SpriteList sprites = ListedSprites(stack_, id, entry.diagnostics);
    if (const std::vector<Json> folder = Facts("atlas_folders")[name].Items();
        !folder.empty() && !IsListed(stack_, id)) {
      AddDirectory(sprites, stack_, folder.front().String(), folder.back().String());
    }
    entry.atlas = std::make_unique<Atlas>(sprites, rules_, 0, entry.diagnostics);
  }
  diagnostics.insert(entry.diagnostics.begin(), entry.diagnostics.end());
  return *entry.atlas;
}

const Atlas* AtlasLibrary::Items(Diagnostics& diagnostics) {
  return IsListed(stack_, ResourceId("items")) ? &Get("items", diagnostics) : nullptr;
}

std::size_t AtlasLibrary::SizeBytes() const {
  std::size_t bytes = blocks_.SizeBytes();
  for (const auto& [name, entry] : others_) bytes += entry.atlas ? entry.atlas->SizeBytes() : 0;
  return bytes;
}

}  // namespace coreshot
