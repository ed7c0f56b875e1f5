#pragma once

#include <map>
#include <optional>
#include <string>
#include <string_view>

#include "base/json.h"
#include "game/resource_id.h"

namespace coreshot {

// A component of ours. Its members stand in for the properties of those names that a still picture cannot have,
// such as using_item or use_duration.
inline constexpr std::string_view kStateComponent = "coreshot:state";

struct ItemStack {
  ResourceId id;
  int count = 1;
  // By name without "minecraft:". One that was taken away with ! has no value.
  std::map<std::string, Json, std::less<>> components;

  // As in a give command: id[component=value,...], or id{Tag:value,...} of before 1.20.5.
  static ItemStack Parse(std::string_view text);
  // As it is saved, with components or with a tag. Absent for none and for air.
  static std::optional<ItemStack> Read(const Json& json);

  [[nodiscard]] Json Get(std::string_view component) const;
  [[nodiscard]] bool HasGlint() const;
  [[nodiscard]] int MaxDamage() const;  // 0 for what does not wear
  [[nodiscard]] int MaxCount() const;
  [[nodiscard]] int Damage() const;
  // 0xRRGGBB.
  [[nodiscard]] std::optional<std::uint32_t> DyedColor() const;
  // The item at `index` of one of the lists of custom_model_data, such as "floats".
  [[nodiscard]] Json CustomModelData(std::string_view list, int index) const;
};

}  // namespace coreshot
