#pragma once

#include <map>
#include <string>
#include <vector>

#include "base/json.h"
#include "image/image.h"

namespace coreshot {

struct Skin {
  // From a picture of 64x64, or of 64x32 as skins once were. Any other size is an input error.
  explicit Skin(const Image& file);

  Image image{64, 64};
  bool slim = false;
};

// By lower-case name.
using Skins = std::map<std::string, Skin>;

// What the skin of a profile may be given under: the player's name, and the last part of its texture's address.
std::vector<std::string> SkinNamesOf(const Json& profile);

}  // namespace coreshot
