#include "pack/texture_file.h"

#include "image/png.h"

namespace coreshot {

std::optional<TextureFile> ReadTexture(const PackStack& stack, const ResourceId& id, Diagnostics& diagnostics) {
  const std::string path = id.AssetPath("textures/", ".png");
  const PackFile* const png = stack.Find(path);
  TextureFile texture;
  if (png == nullptr || !png->Try(diagnostics, [&] { texture.image = DecodePng(png->Read().view()); })) {
    return std::nullopt;
  }
  // A lower pack's metadata does not apply to a higher pack's image.
  const PackFile* const metadata = stack.Find(path + ".mcmeta");
  if (metadata == nullptr || metadata->pack < png->pack) return texture;
  texture.metadata_file = metadata;
  if (!metadata->Try(diagnostics, [&] { texture.metadata = metadata->ReadJson(); })) return std::nullopt;
  return texture;
}

Image MissingTexture() {
  Image image(16, 16, {0, 0, 0, 255});
  for (int y = 0; y < 16; ++y) {
    for (int x = 0; x < 16; ++x) {
      if ((x < 8) != (y < 8)) image.At(x, y) = {248, 0, 248, 255};
    }
  }
  return image;
}

}  // namespace coreshot
