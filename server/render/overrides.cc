#include "render/overrides.h"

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

void CheckType(const Override& given, UniformType type, int elements) {
  const std::string type_name = elements == 1 ? type.Name() : fmt::format("{}[{}]", type.Name(), elements);
  if (const std::size_t count = type.Components() * elements; given.values.size() != count) {
    FailInput("the uniform {} has the type {}: it takes {} number{}, not {}", given.FullName(), type_name, count,
              count == 1 ? "" : "s", given.values.size());
  }
  for (const double value : given.values) {
    if (!Fits(type.scalar, value))
      FailInput("the uniform {} has the type {}: it cannot be {}", given.FullName(), type_name, value);
  }
}

// Says whether the program has such a uniform, and adds the names that it does have.
bool CheckAgainst(const Override& given, const Program& program, std::vector<std::string>& names) {
  std::vector<std::string> matches;
  for (const Program::Uniform& uniform : program.uniforms) {
    const Override own{uniform.block < 0 ? "" : program.blocks[uniform.block].name, uniform.name};
    names.push_back(given.block.empty() ? own.member : own.FullName());
    if (!given.Names(own.block, own.member)) continue;
    CheckType(given, uniform.type, uniform.elements);
    matches.push_back(own.FullName());
  }
  if (matches.size() > 1)
    FailInput("the uniform {} is ambiguous: write one of {}", given.FullName(), ListSome(matches));
  return !matches.empty();
}

bool CheckAgainst(const Override& given, const Generation& rules) {
  bool found = false;
  for (const BlockLayout& layout : rules.uniform_blocks) {
    const BlockMember* const member = layout.Find(given.member);
    if (member == nullptr || !given.Names(layout.name, member->name)) continue;
    CheckType(given, member->type, 1);
    found = true;
  }
  return found;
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

const Override* FindOverride(std::span<const Override> overrides, std::string_view block, std::string_view member) {
  for (const Override& given : std::views::reverse(overrides)) {
    if (given.Names(block, member)) return &given;
  }
  return nullptr;
}

bool CheckOverride(const Override& given, const Program& program) {
  std::vector<std::string> names;
  return CheckAgainst(given, program, names);
}

void CheckOverrides(std::span<const Override> overrides, std::span<const Program* const> programs,
                    const Generation& rules, Diagnostics& diagnostics) {
  for (const Override& given : overrides) {
    std::vector<std::string> names;
    bool used = false;
    for (const Program* program : programs) used |= CheckAgainst(given, *program, names);
    const bool the_games = CheckAgainst(given, rules);
    if (used) continue;
    if (the_games) {
      diagnostics.insert(
          {Severity::kWarning, {}, fmt::format("nothing that coreshot draws uses {}", given.FullName())});
      continue;
    }
    std::ranges::sort(names);
    names.erase(std::ranges::unique(names).begin(), names.end());
    const std::string near = Suggest(given.FullName(), names);
    FailInput("no program has a uniform {}{}", given.FullName(),
              near.empty() ? "; they have " + ListSome(names, 60) : near);
  }
}

}  // namespace coreshot
