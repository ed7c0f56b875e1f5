#pragma once

#include <fmt/core.h>

#include <cstdint>
#include <stdexcept>
#include <string>
#include <string_view>
#include <utility>

namespace coreshot {

// Whose fault a failure is. This alone decides the gRPC code and the exit status.
enum class Fault : std::uint8_t {
  kInput,   // the request, the command line or a file
  kSystem,  // the server or the machine
};

// A failure that ends the current request, or one file of it where the caller catches it.
class Error : public std::runtime_error {
 public:
  Error(Fault fault, const std::string& message, int line = 0)
      : std::runtime_error(message), fault_(fault), line_(line) {}

  [[nodiscard]] Fault fault() const { return fault_; }
  // The line of the text being read, counted from 1; 0 when there is none.
  [[nodiscard]] int line() const { return line_; }

 private:
  Fault fault_;
  int line_;
};

// Data that would unpack to more than its limit.
class TooLarge : public Error {
 public:
  explicit TooLarge(std::size_t most_bytes)
      : Error(Fault::kInput, fmt::format("the compressed data holds more than {} MiB", most_bytes >> 20)) {}
};

// Any other exception is the system's fault.
inline Fault FaultOf(const std::exception& error) {
  const auto* const ours = dynamic_cast<const Error*>(&error);
  return ours == nullptr ? Fault::kSystem : ours->fault();
}

template <typename... Args>
[[noreturn]] void FailInput(fmt::format_string<Args...> format, Args&&... args) {
  throw Error(Fault::kInput, fmt::format(format, std::forward<Args>(args)...));
}

template <typename... Args>
[[noreturn]] void FailSystem(fmt::format_string<Args...> format, Args&&... args) {
  throw Error(Fault::kSystem, fmt::format(format, std::forward<Args>(args)...));
}

// Calls `read`, and puts "file:" or "file:line:" before the message of any Error that it throws.
template <typename Read>
decltype(auto) NamingFile(std::string_view file, const Read& read) {
  try {
    return read();
  } catch (const Error& error) {
    throw Error(error.fault(), error.line() > 0 ? fmt::format("{}:{}: {}", file, error.line(), error.what())
                                                : fmt::format("{}: {}", file, error.what()));
  }
}

}  // namespace coreshot
