#include "world/command_arguments.h"

#include <absl/strings/ascii.h>

#include "base/error.h"
#include "base/limits.h"
#include "base/text.h"

namespace coreshot {

std::string_view Arguments::Next(std::string_view what) {
  if (AtEnd()) FailInput("expected {} before the end of the command", what);
  if (rest_.starts_with("# ")) ExpectEnd();
  int depth = 0;
  char quote = 0;
  std::size_t end = 0;
  for (; end < rest_.size() && (depth > 0 || !absl::ascii_isspace(rest_[end])); ++end) {
    const char c = rest_[end];
    if (quote != 0) {
      if (c == '\\') ++end;
      if (c == quote) quote = 0;
    } else if (depth > 0 && (c == '"' || c == '\'')) {
      quote = c;
    } else {
      depth += static_cast<int>(c == '[' || c == '{') - static_cast<int>(c == ']' || c == '}');
    }
  }
  if (depth > 0) FailInput("a bracket is not closed in \"{:.60}\"", rest_);
  const std::string_view argument = rest_.substr(0, end);
  rest_ = Trim(rest_.substr(end));
  return argument;
}

double Arguments::NextNumber(std::string_view what) {
  const std::string_view word = Next(what);
  const std::optional<double> number = ParseNumber(word);
  if (!number) FailInput("expected {}, found \"{:.60}\"", what, word);
  return *number;
}

std::pair<double, bool> Arguments::NextCoordinate(int axis) {
  const std::string_view word = Next("a coordinate");
  // A function runs facing south, where ^ has the axes of ~.
  const bool relative = word.starts_with('~') || word.starts_with('^');
  const std::optional<double> number = relative && word.size() == 1 ? 0 : ParseNumber(word.substr(relative ? 1 : 0));
  if (!number) FailInput("expected a coordinate, found \"{:.60}\"", word);
  const double value = *number + (relative ? origin_[axis] : 0);
  if (std::abs(value) > (axis == 1 ? limits::kWorldHeightBlocks : limits::kWorldRadiusBlocks)) {
    FailInput("the coordinate {} is outside the world", word);
  }
  return {value, ParseInt(word).has_value()};
}

glm::ivec3 Arguments::NextBlock() {
  glm::ivec3 block;
  for (int axis = 0; axis < 3; ++axis) {
    const bool relative = rest_.starts_with('~') || rest_.starts_with('^');
    const auto [value, whole] = NextCoordinate(axis);
    if (!relative && !whole) FailInput("expected a coordinate of a block, found \"{}\"", value);
    block[axis] = static_cast<int>(std::floor(value));
  }
  return block;
}

glm::dvec3 Arguments::NextPoint() {
  glm::dvec3 point;
  for (int axis = 0; axis < 3; ++axis) {
    const auto [value, whole] = NextCoordinate(axis);
    point[axis] = value + (whole && axis != 1 ? 0.5 : 0);
  }
  return point;
}

void Arguments::ExpectEnd() const {
  if (rest_.starts_with('#')) FailInput("a comment must have a line of its own");
  if (!AtEnd()) FailInput("expected the end of the command, found \"{:.60}\"", rest_);
}

}  // namespace coreshot
