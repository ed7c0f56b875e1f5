#pragma once

#include <cstdint>
#include <optional>

#include "base/bytes.h"
#include "game/camera.h"
#include "game/settings.h"

namespace coreshot {

// What a picture needs from level.dat.
struct Level {
  struct Player {
    glm::dvec3 feet{0};
    Heading heading;
    std::optional<Dimension> dimension;  // absent for a custom one
  };

  std::int64_t seed = 0;
  bool flat = false;
  std::optional<Player> player;
  std::optional<glm::ivec2> spawn;  // x and z
};

// From 26.1 the seed and the generator have a file of their own.
Level ReadLevel(Bytes file, const std::optional<Bytes>& generator_file);

}  // namespace coreshot
