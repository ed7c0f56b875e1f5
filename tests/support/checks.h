#pragma once

#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include <concepts>
#include <filesystem>
#include <functional>
#include <glm/vec3.hpp>
#include <ostream>
#include <string>

#include "base/diagnostics.h"
#include "image/image.h"

namespace coreshot {

void PrintTo(const Rgba& color, std::ostream* out);

namespace test {

using testing::AllOf;
using testing::Contains;
using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;
using testing::Not;

// The message of the input error that `work` throws.
std::string InputError(const std::function<void()>& work);

// "file:line: message" for each, one a line.
std::string Describe(const Diagnostics& diagnostics);

testing::AssertionResult Near(glm::dvec3 actual, glm::dvec3 expected, double tolerance = 1e-5);
// Alpha is not compared. A template, so that a braced list means a vector.
template <std::same_as<Rgba> Color>
testing::AssertionResult Near(Color actual, glm::dvec3 expected, double tolerance = 1) {
  return Near(glm::dvec3(actual.r, actual.g, actual.b), expected, tolerance);
}

// A path in the repository.
inline std::filesystem::path Source(const std::string& path) {
  return std::filesystem::path(CORESHOT_SOURCE_DIR) / path;
}

// A new folder, removed afterwards.
class Scratch {
 public:
  Scratch();
  Scratch(const Scratch&) = delete;
  Scratch& operator=(const Scratch&) = delete;
  ~Scratch();

  std::filesystem::path operator/(const std::string& name) const { return path_ / name; }

 private:
  std::filesystem::path path_;
};

}  // namespace test
}  // namespace coreshot
