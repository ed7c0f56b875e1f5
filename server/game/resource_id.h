#pragma once

#include <compare>
#include <string>
#include <string_view>
#include <utility>

namespace coreshot {

// A name such as minecraft:block/stone.
class ResourceId {
 public:
  ResourceId() = default;
  // The namespace defaults to minecraft. Characters that the game refuses are an input error.
  explicit ResourceId(std::string_view text);
  ResourceId(std::string_view name_space, std::string_view path);

  static bool IsValid(std::string_view name_space, std::string_view path);

  [[nodiscard]] const std::string& text() const { return text_; }
  [[nodiscard]] std::string_view name_space() const { return std::string_view(text_).substr(0, text_.find(':')); }
  [[nodiscard]] std::string_view path() const { return std::string_view(text_).substr(text_.find(':') + 1); }
  [[nodiscard]] bool IsVanilla() const { return text_.starts_with("minecraft:"); }
  // Without "minecraft:", as people write it.
  [[nodiscard]] std::string Short() const { return IsVanilla() ? std::string(path()) : text_; }

  // assets/<namespace>/<folder><path><extension>
  [[nodiscard]] std::string AssetPath(std::string_view folder, std::string_view extension) const;

  auto operator<=>(const ResourceId&) const = default;

  template <typename Hash>
  friend Hash AbslHashValue(Hash hash, const ResourceId& id) {
    return Hash::combine(std::move(hash), id.text_);
  }

 private:
  std::string text_;
};

}  // namespace coreshot
