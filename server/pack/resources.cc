#include "pack/resources.h"

namespace coreshot {
namespace {

SpriteList BlockSprites(const PackStack& stack, const Generation& rules, Diagnostics& diagnostics) {
  const ResourceId atlas("blocks");
  const std::span<const PackFile> files = stack.FindAll(atlas.AssetPath("atlases/", ".json"));
  SpriteList sprites = rules.atlas_files ? ListedSprites(stack, atlas, diagnostics) : SpriteList();
  // A jar may be older than the version that is asked for.
  if (!rules.atlas_files || files.empty() || files.front().IsUsers()) AddSpritesOfModels(sprites, stack);
  return sprites;
}

}  // namespace

Resources::Resources(std::shared_ptr<const PackStack> stack, const Generation& rules, int mipmap_levels)
    : stack_(std::move(stack)),
      rules_(rules),
      atlas_(BlockSprites(*stack_, rules, diagnostics_), rules, mipmap_levels, diagnostics_),
      blocks_(*stack_, atlas_, rules),
      biomes_(*stack_, diagnostics_) {}

}  // namespace coreshot
