#pragma once

#include <optional>

#include "image/image.h"
#include "pack/pack_stack.h"

namespace coreshot {

// A PNG of the stack with its .mcmeta.
struct TextureFile {
  Image image;
  Json metadata;
  const PackFile* metadata_file = nullptr;
};

// textures/<id>.png. Absent when there is none, or, with a diagnostic, when it is broken.
std::optional<TextureFile> ReadTexture(const PackStack& stack, const ResourceId& id, Diagnostics& diagnostics);

// The magenta and black squares, and the name that always means them.
inline constexpr std::string_view kMissingTexture = "minecraft:missingno";
Image MissingTexture();

}  // namespace coreshot
