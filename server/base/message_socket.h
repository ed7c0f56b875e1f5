#pragma once

#include <functional>
#include <optional>
#include <string>
#include <string_view>

namespace coreshot {

// Whole messages over a stream socket. While either call waits, it calls `on_wait` about twenty times a second;
// that may throw to give up, or be empty.

// False when the other end has gone.
bool SendMessage(int socket, std::string_view message, const std::function<void()>& on_wait);
// Absent when the other end has gone.
std::optional<std::string> ReceiveMessage(int socket, const std::function<void()>& on_wait);

bool HasHungUp(int socket);

}  // namespace coreshot
