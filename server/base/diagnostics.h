#pragma once

#include <compare>
#include <cstdint>
#include <exception>
#include <set>
#include <string>
#include <utility>

namespace coreshot {

enum class Severity : std::uint8_t {
  kError,      // there is no picture
  kPackFault,  // something is wrong in a pack: a warning, or an error in a strict request
  kWarning,    // the picture lacks something
  kNote,
};

// A place in a pack or an input file. Empty and zero parts are unknown.
struct Location {
  std::string pack;
  std::string file;
  int line = 0;

  auto operator<=>(const Location&) const = default;
};

struct Diagnostic {
  Severity severity = Severity::kWarning;
  Location where;
  std::string message;

  auto operator<=>(const Diagnostic&) const = default;
};

// Sorted and free of repeats, so that the order of the work does not show in a reply.
using Diagnostics = std::set<Diagnostic>;

// A shader or post effect that the game would refuse. The request gets these diagnostics and no picture.
class PackFailure : public std::exception {
 public:
  explicit PackFailure(Diagnostics diagnostics) : diagnostics_(std::move(diagnostics)) {}
  PackFailure(Location where, std::string message)
      : diagnostics_{{Severity::kError, std::move(where), std::move(message)}} {}

  [[nodiscard]] const char* what() const noexcept override {
    return diagnostics_.empty() ? "a pack failed" : diagnostics_.begin()->message.c_str();
  }
  [[nodiscard]] const Diagnostics& diagnostics() const { return diagnostics_; }

 private:
  Diagnostics diagnostics_;
};

}  // namespace coreshot
