#pragma once

#include <glm/glm.hpp>
#include <string_view>

namespace coreshot {

// A command's arguments: runs of text between spaces, where brackets and quotes protect spaces.
// Whatever does not fit is an input error.
class Arguments {
 public:
  // `origin` is what ~ and ^ are relative to.
  Arguments(std::string_view command, glm::ivec3 origin) : rest_(command), origin_(origin) {}

  [[nodiscard]] bool AtEnd() const { return rest_.empty(); }
  [[nodiscard]] std::string_view rest() const { return rest_; }
  [[nodiscard]] glm::ivec3 origin() const { return origin_; }

  std::string_view Next(std::string_view what);
  double NextNumber(std::string_view what);
  glm::ivec3 NextBlock();
  // A whole number for x or z means the middle of that block.
  glm::dvec3 NextPoint();
  void ExpectEnd() const;

 private:
  // Also says whether it was a whole number.
  std::pair<double, bool> NextCoordinate(int axis);

  std::string_view rest_;
  glm::ivec3 origin_;
};

}  // namespace coreshot
