#include "tests/support/checks.h"

#include <cstdlib>
#include <glm/common.hpp>

#include "base/error.h"

namespace coreshot {

void PrintTo(const Rgba& color, std::ostream* out) {
  *out << fmt::format("({}, {}, {}, {})", color.r, color.g, color.b, color.a);
}

namespace test {

std::string InputError(const std::function<void()>& work) {
  try {
    work();
  } catch (const Error& error) {
    if (error.fault() == Fault::kInput) return error.what();
    throw;
  }
  return "(no error)";
}

std::string Describe(const Diagnostics& diagnostics) {
  std::string text;
  for (const auto& [severity, where, message] : diagnostics)
    text += fmt::format("{}:{}: {}\n", where.file, where.line, message);
  return text;
}

testing::AssertionResult Near(glm::dvec3 actual, glm::dvec3 expected, double tolerance) {
  const glm::dvec3 gap = glm::abs(actual - expected);
  if (gap.x <= tolerance && gap.y <= tolerance && gap.z <= tolerance) return testing::AssertionSuccess();
  return testing::AssertionFailure() << fmt::format("({}, {}, {}) is not ({}, {}, {})", actual.x, actual.y, actual.z,
                                                    expected.x, expected.y, expected.z);
}

Scratch::Scratch() {
  std::string pattern = std::filesystem::temp_directory_path() / "coreshot-test-XXXXXX";
  if (mkdtemp(pattern.data()) == nullptr) FailSystem("cannot make {}", pattern);
  path_ = pattern;
}

Scratch::~Scratch() {
  std::error_code ignored;
  std::filesystem::remove_all(path_, ignored);
}

}  // namespace test
}  // namespace coreshot
