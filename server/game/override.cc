#include "game/override.h"

#include <algorithm>
#include <cmath>
#include <limits>
#include <ranges>

#include "base/error.h"
#include "base/text.h"

namespace coreshot {
namespace {

bool Fits(Scalar scalar, double value) {
  if (scalar == Scalar::kFloat) return std::abs(value) <= std::numeric_limits<float>::max();
  return FromBits(scalar, ToBits(scalar, value)) == value && (scalar != Scalar::kBool || value <= 1);
}

}  // namespace

Override Override::Parse(std::string_view name, Numbers values) {
  const std::size_t dot = name.find('.');
  return {std::string(dot == std::string_view::npos ? "" : name.substr(0, dot)), std::string(name.substr(dot + 1)),
          std::move(values)};
}

bool Override::Names(std::string_view block_name, std::string_view member_name) const {
  // A member of a struct has a dot in its own name.
  return (member == member_name && (block.empty() || block == block_name)) || FullName() == member_name;
}

void Override::CheckType(UniformType type, int elements) const {
  const std::string type_name = elements == 1 ? type.Name() : fmt::format("{}[{}]", type.Name(), elements);
  if (const std::size_t count = type.Components() * elements; values.size() != count) {
    FailInput("the uniform {} has the type {}: it takes {} number{}, not {}", FullName(), type_name, count,
              count == 1 ? "" : "s", values.size());
  }
  for (const double value : values) {
    if (!Fits(type.scalar, value))
      FailInput("the uniform {} has the type {}: it cannot be {}", FullName(), type_name, value);
  }
}

bool Override::CheckAgainst(const Generation& rules) const {
  bool found = false;
  for (const BlockLayout& layout : rules.uniform_blocks) {
    const BlockMember* const own = layout.Find(member);
    if (own == nullptr || !Names(layout.name, own->name)) continue;
    CheckType(own->type, 1);
    found = true;
  }
  return found;
}

void Override::FailUnknown(std::vector<std::string> names) const {
  std::ranges::sort(names);
  names.erase(std::ranges::unique(names).begin(), names.end());
  const std::string near = Suggest(FullName(), names);
  FailInput("no program has a uniform {}{}", FullName(), near.empty() ? "; they have " + ListSome(names, 60) : near);
}

const Override* FindOverride(std::span<const Override> overrides, std::string_view block, std::string_view member) {
  for (const Override& given : std::views::reverse(overrides)) {
    if (given.Names(block, member)) return &given;
  }
  return nullptr;
}

BlockWords PackBlock(const BlockLayout& layout, const UniformValues& values, std::span<const Override> overrides) {
  BlockWords words = PackBlock(layout, values);
  for (const auto& [name, type, offset] : layout.members) {
    if (const Override* given = FindOverride(overrides, layout.name, name)) Store(words, offset, type, given->values);
  }
  return words;
}

UniformValues AsGiven(const Generation& rules, const UniformValues& values, std::span<const Override> overrides) {
  UniformValues given;
  // Of two blocks with a member of one name, the terrain's own is the later.
  for (const BlockLayout& layout : std::views::reverse(rules.uniform_blocks))
    given.merge(UnpackBlock(layout, PackBlock(layout, values, overrides)));
  return given;
}

}  // namespace coreshot
