#pragma once

#include <map>
#include <vector>

#include "world/palette.h"

namespace coreshot {

// The numbered blocks of before 1.13. They lack their connections: see connections.h. For one thread.
class LegacyIds {
 public:
  // `mod_names` names the ids of mods, where the file does.
  explicit LegacyIds(Palette& palette, std::map<int, std::string> mod_names = {})
      : palette_(palette), mod_names_(std::move(mod_names)) {}

  // `id` has 12 bits and `data` 4.
  StateId Get(int id, int data) {
    StateId& known = states_[id << 4 | data];
    return known != kUnset ? known : known = Add(id, data);
  }

 private:
  static constexpr StateId kUnset = UINT16_MAX;

  StateId Add(int id, int data);

  Palette& palette_;
  std::map<int, std::string> mod_names_;
  std::vector<StateId> states_ = std::vector<StateId>(1 << 16, kUnset);
};

// The numbered biomes of before 1.18. One that was not yet chosen gets the default.
BiomeId AddLegacyBiome(Palette& palette, int id);

// The four bits of `index`, of which each byte has the even one in its low half. 0 beyond the end.
inline int NibbleAt(std::string_view nibbles, std::size_t index) {
  return index / 2 < nibbles.size() ? (nibbles[index / 2] >> (4 * (index % 2))) & 15 : 0;
}

}  // namespace coreshot
