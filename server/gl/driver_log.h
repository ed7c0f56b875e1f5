#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace coreshot {

struct DriverError {
  int line = 0;  // of the text that the driver was given; 0 when it names none
  std::string message;

  bool operator==(const DriverError&) const = default;
};

// The errors, without the warnings, of a compiler's or linker's log in the manner of Mesa or of NVIDIA.
// Never empty: a log in another manner comes back whole.
std::vector<DriverError> ParseDriverLog(std::string_view log);

}  // namespace coreshot
