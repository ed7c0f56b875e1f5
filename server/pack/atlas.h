#pragma once

#include <absl/container/flat_hash_map.h>

#include <array>
#include <span>
#include <vector>

#include "game/version.h"
#include "pack/sprite.h"
#include "pack/sprite_sources.h"

namespace coreshot {

using QuadUvs = std::array<glm::vec2, 4>;

// Sprites, laid out and mipmapped as the game does it. Immutable.
class Atlas {
 public:
  Atlas(const SpriteList& list, const Generation& rules, int wanted_mipmap_levels, Diagnostics& diagnostics);
  Atlas(const Atlas&) = delete;
  Atlas& operator=(const Atlas&) = delete;

  [[nodiscard]] glm::ivec2 size() const { return size_; }
  [[nodiscard]] int mipmap_levels() const { return mipmap_levels_; }  // besides level 0
  [[nodiscard]] int padding() const { return padding_; }              // texels around each sprite at level 0
  [[nodiscard]] std::span<const Sprite> sprites() const { return sprites_; }
  [[nodiscard]] std::size_t SizeBytes() const;

  // Null when the atlas lacks it.
  [[nodiscard]] const Sprite* Find(const ResourceId& id) const;
  [[nodiscard]] const Sprite& FindOrMissing(const ResourceId& id) const;
  [[nodiscard]] const Sprite& missing() const { return *missing_; }

  // From fractions of a sprite to UV0, drawn in a little from the edges in the versions that do so.
  [[nodiscard]] QuadUvs FaceUvs(const Sprite& sprite, QuadUvs uvs) const;

 private:
  void Stitch();

  std::vector<Sprite> sprites_;
  absl::flat_hash_map<ResourceId, const Sprite*> by_id_;
  const Sprite* missing_ = nullptr;
  glm::ivec2 size_{0};
  int mipmap_levels_;
  int padding_ = 0;
};

}  // namespace coreshot
