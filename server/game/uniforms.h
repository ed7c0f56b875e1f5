#pragma once

#include <absl/container/inlined_vector.h>

#include <cstddef>
#include <cstdint>
#include <glm/mat4x4.hpp>
#include <map>
#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace coreshot {

enum class Scalar : std::uint8_t { kFloat, kInt, kUint, kBool };

struct UniformType {
  Scalar scalar = Scalar::kFloat;
  int rows = 1;
  int columns = 1;

  [[nodiscard]] std::size_t Components() const { return static_cast<std::size_t>(rows) * columns; }
  // As GLSL spells it.
  [[nodiscard]] std::string Name() const;
  bool operator==(const UniformType&) const = default;
};

inline constexpr UniformType kFloatType{Scalar::kFloat, 1};
inline constexpr UniformType kVec2{Scalar::kFloat, 2};
inline constexpr UniformType kVec3{Scalar::kFloat, 3};
inline constexpr UniformType kVec4{Scalar::kFloat, 4};
inline constexpr UniformType kIntType{Scalar::kInt, 1};
inline constexpr UniformType kIvec2{Scalar::kInt, 2};
inline constexpr UniformType kIvec3{Scalar::kInt, 3};
inline constexpr UniformType kMat3{Scalar::kFloat, 3, 3};
inline constexpr UniformType kMat4{Scalar::kFloat, 4, 4};

// The components of a uniform, column by column. A double holds any float or 32-bit integer exactly.
using Numbers = absl::InlinedVector<double, 4>;
using UniformValues = std::map<std::string, Numbers, std::less<>>;

template <glm::length_t kLength, typename T>
Numbers ToNumbers(const glm::vec<kLength, T>& vector) {
  Numbers numbers;
  for (glm::length_t i = 0; i < kLength; ++i) numbers.push_back(vector[i]);
  return numbers;
}

template <glm::length_t kSide, typename T>
Numbers ToNumbers(const glm::mat<kSide, kSide, T>& matrix) {
  Numbers numbers;
  for (glm::length_t i = 0; i < kSide * kSide; ++i) numbers.push_back(matrix[i / kSide][i % kSide]);
  return numbers;
}

// Where a uniform lies in a std140 block.
struct BlockMember {
  std::string name;
  UniformType type;
  std::size_t offset = 0;
};

struct BlockLayout {
  std::string name;  // empty for the list of loose uniforms of the versions that have no blocks
  std::vector<BlockMember> members;
  std::size_t size = 0;

  // Places a member after the last one, by the rules of std140.
  void Append(std::string member_name, UniformType type);
  [[nodiscard]] const BlockMember* Find(std::string_view member_name) const;
};

// The 32 bits that GL takes for one component, and back.
std::uint32_t ToBits(Scalar scalar, double number);
double FromBits(Scalar scalar, std::uint32_t bits);

// A block's bytes, as 32-bit words.
using BlockWords = std::vector<std::uint32_t>;

// Stores as many components as `numbers` has, up to the type's. `words` grows when it is too short.
void Store(BlockWords& words, std::size_t offset, UniformType type, std::span<const double> numbers);
// Members that have no value stay zero.
BlockWords PackBlock(const BlockLayout& layout, const UniformValues& values);
// `words` is at least as long as the layout.
UniformValues UnpackBlock(const BlockLayout& layout, const BlockWords& words);

}  // namespace coreshot
