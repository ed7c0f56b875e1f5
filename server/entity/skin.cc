#include "entity/skin.h"

#include <absl/strings/ascii.h>
#include <absl/strings/escaping.h>

#include <algorithm>
#include <array>
#include <glm/glm.hpp>

#include "base/error.h"

namespace coreshot {
namespace {

// An old skin has one arm and one leg, of which the left ones are mirror images.
void MirrorLimb(Image& image, glm::ivec2 from, glm::ivec2 to) {
  // Where a face of the limb is, where it goes, and its height.
  constexpr auto kFaces = std::to_array<glm::ivec4>(
      {{4, 4, 0, 4}, {8, 8, 0, 4}, {0, 8, 4, 12}, {4, 4, 4, 12}, {8, 0, 4, 12}, {12, 12, 4, 12}});
  for (const glm::ivec4 face : kFaces) {
    for (int i = 0; i < 4 * face[3]; ++i) {
      const int y = face[2] + (i / 4);
      image.At(to.x + face[1] + 3 - (i % 4), to.y + y) = image.At(from.x + face[0] + (i % 4), from.y + y);
    }
  }
}

void SetAlpha(Image& image, glm::ivec4 area, std::uint8_t alpha) {
  for (int y = area[1]; y < area[3]; ++y) {
    for (int x = area[0]; x < area[2]; ++x) image.At(x, y).a = alpha;
  }
}

std::string AddressIn(const Json& encoded) {
  std::string text;
  if (!encoded.IsString() || !absl::Base64Unescape(encoded.String(), &text)) return "";
  const std::size_t start = text.find("/texture/");
  if (start == std::string::npos) return "";
  text.erase(0, text.find('/', start + 1) + 1);
  return text.substr(0, text.find('"'));
}

}  // namespace

Skin::Skin(const Image& file) {
  if (file.width() != 64 || (file.height() != 64 && file.height() != 32)) {
    FailInput("a skin is 64x64 or 64x32, not {}x{}", file.width(), file.height());
  }
  image.Paste(file, 0, 0);
  slim = file.height() == 64 && file.At(54, 20).a == 0;
  if (file.height() == 32) {
    MirrorLimb(image, {0, 16}, {16, 48});
    MirrorLimb(image, {40, 16}, {32, 48});
    // Those had no transparency, so a hat without any is no hat.
    const Image right = file.Crop(32, 0, 32, 32);
    if (std::ranges::all_of(right.pixels(), [](Rgba texel) { return texel.a >= 128; }))
      SetAlpha(image, {32, 0, 64, 16}, 0);
  }
  for (const glm::ivec4 inner : {glm::ivec4(0, 0, 32, 16), {0, 16, 64, 32}, {16, 48, 48, 64}})
    SetAlpha(image, inner, 255);
}

std::vector<std::string> SkinNamesOf(const Json& profile) {
  if (!profile.IsObject()) return {absl::AsciiStrToLower(profile.StringOr(""))};
  std::vector<std::string> names = {absl::AsciiStrToLower(profile["name"].StringOr(profile["Name"].StringOr("")))};
  for (const Json& each : profile["Properties"]["textures"].Items()) names.push_back(AddressIn(each["Value"]));
  const Json properties = profile["properties"];
  for (const Json& each : (properties.IsObject() ? properties["textures"] : properties).Items()) {
    names.push_back(AddressIn(each.IsObject() ? each["value"] : each));
  }
  return names;
}

}  // namespace coreshot
