#pragma once

#include <cstdint>
#include <exception>
#include <functional>
#include <string_view>

namespace coreshot {

enum ExitStatus : std::uint8_t { kDone = 0, kPackFailed = 1, kWrongInput = 2, kSystemFailed = 3 };

// Prints "program: error: ..." and gives the status that the error calls for.
ExitStatus ReportFailure(std::string_view program, const std::exception& error);

// The status that `main` returns, or that what it throws calls for.
int RunMain(std::string_view program, const std::function<int()>& main) noexcept;

}  // namespace coreshot
