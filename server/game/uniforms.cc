#include "game/uniforms.h"

#include <fmt/core.h>

#include <algorithm>
#include <bit>
#include <limits>

#include "base/enum_array.h"

namespace coreshot {
namespace {

// std140 gives each column of a matrix the room of a vec4.
std::size_t WordOf(std::size_t offset, UniformType type, std::size_t component) {
  return (offset / 4) + (component / type.rows * 4) + (component % type.rows);
}

template <typename T>
T Saturate(double number) {
  return static_cast<T>(std::clamp<double>(number, std::numeric_limits<T>::lowest(), std::numeric_limits<T>::max()));
}

}  // namespace

std::string UniformType::Name() const {
  constexpr EnumArray<Scalar, std::string_view, 4> kScalars = {"float", "int", "uint", "bool"};
  if (columns > 1) return rows == columns ? fmt::format("mat{}", rows) : fmt::format("mat{}x{}", columns, rows);
  if (rows == 1) return std::string(kScalars[scalar]);
  return fmt::format("{}vec{}", scalar == Scalar::kFloat ? "" : kScalars[scalar].substr(0, 1), rows);
}

void BlockLayout::Append(std::string member_name, UniformType type) {
  const std::size_t alignment = type.columns > 1 || type.rows > 2 ? 16 : 4 * type.rows;
  const std::size_t offset = (size + alignment - 1) / alignment * alignment;
  members.push_back({std::move(member_name), type, offset});
  size = offset + (type.columns > 1 ? 16 * type.columns : 4 * type.rows);
}

const BlockMember* BlockLayout::Find(std::string_view member_name) const {
  const auto found = std::ranges::find(members, member_name, &BlockMember::name);
  return found == members.end() ? nullptr : &*found;
}

std::uint32_t ToBits(Scalar scalar, double number) {
  if (scalar == Scalar::kFloat) return std::bit_cast<std::uint32_t>(Saturate<float>(number));
  return scalar == Scalar::kInt ? Saturate<std::int32_t>(number) : Saturate<std::uint32_t>(number);
}

double FromBits(Scalar scalar, std::uint32_t bits) {
  if (scalar == Scalar::kFloat) return std::bit_cast<float>(bits);
  return scalar == Scalar::kInt ? static_cast<double>(static_cast<std::int32_t>(bits)) : bits;
}

void Store(BlockWords& words, std::size_t offset, UniformType type, std::span<const double> numbers) {
  words.resize(std::max(words.size(), WordOf(offset, type, type.Components() - 1) + 1));
  for (std::size_t i = 0; i < std::min(numbers.size(), type.Components()); ++i) {
    words[WordOf(offset, type, i)] = ToBits(type.scalar, numbers[i]);
  }
}

BlockWords PackBlock(const BlockLayout& layout, const UniformValues& values) {
  BlockWords words(layout.size / 4);
  for (const BlockMember& member : layout.members) {
    if (const auto value = values.find(member.name); value != values.end()) {
      Store(words, member.offset, member.type, value->second);
    }
  }
  return words;
}

UniformValues UnpackBlock(const BlockLayout& layout, const BlockWords& words) {
  UniformValues values;
  for (const auto& [name, type, offset] : layout.members) {
    for (std::size_t i = 0; i < type.Components(); ++i) {
      values[name].push_back(FromBits(type.scalar, words[WordOf(offset, type, i)]));
    }
  }
  return values;
}

}  // namespace coreshot
