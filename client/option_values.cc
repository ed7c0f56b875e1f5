#include "client/option_values.h"

#include <absl/strings/ascii.h>
#include <absl/strings/str_replace.h>

#include <cmath>
#include <vector>

#include "base/error.h"
#include "base/text.h"

namespace coreshot {
namespace {

std::vector<double> ParseNumbers(std::string_view option, std::string_view text) {
  const std::string spaced =
      absl::StrReplaceAll(ToAbsl(text), {{",", " "}, {" / ", " "}, {"true", "1"}, {"false", "0"}});
  std::vector<double> numbers;
  for (const std::string_view word : Words(spaced)) {
    const std::optional<double> number = ParseNumber(word);
    if (!number) FailInput("{}: \"{}\" is not a number", option, word);
    numbers.push_back(*number);
  }
  return numbers;
}

}  // namespace

v1::Vector ParsePosition(std::string_view option, std::string_view text) {
  const std::vector<double> numbers = ParseNumbers(option, text);
  if (numbers.size() != 3) FailInput("{}: expected X,Y,Z, found \"{}\"", option, text);
  v1::Vector position;
  position.set_x(numbers[0]);
  position.set_y(numbers[1]);
  position.set_z(numbers[2]);
  return position;
}

v1::BlockPosition ParseBlockPosition(std::string_view option, std::string_view text) {
  const auto block = [&](double coordinate) {
    if (std::abs(coordinate) > 1e9) FailInput("{}: {} is outside the world", option, coordinate);
    return static_cast<int>(std::floor(coordinate));
  };
  const v1::Vector point = ParsePosition(option, text);
  v1::BlockPosition position;
  position.set_x(block(point.x()));
  position.set_y(block(point.y()));
  position.set_z(block(point.z()));
  return position;
}

v1::Output ParseSize(std::string_view text) {
  const std::string lower = absl::AsciiStrToLower(ToAbsl(text));
  const std::vector<std::string_view> sides = Split(lower, 'x');
  const std::optional<int> width = ParseInt(sides.front());
  const std::optional<int> height = ParseInt(sides.back());
  if (sides.size() > 2 || !width || !height)
    FailInput("--size: expected WIDTHxHEIGHT or one number, found \"{}\"", text);
  v1::Output output;
  output.set_width(*width);
  output.set_height(*height);
  return output;
}

v1::UniformOverride ParseOverride(std::string_view text) {
  const std::size_t equals = text.find('=');
  if (equals == std::string_view::npos) FailInput("--set: expected NAME=VALUE, found \"{}\"", text);
  v1::UniformOverride uniform;
  uniform.set_name(Printable(Trim(text.substr(0, equals))));
  for (const double value : ParseNumbers("--set " + uniform.name(), text.substr(equals + 1))) uniform.add_values(value);
  return uniform;
}

}  // namespace coreshot
