#include "base/message_socket.h"

#include <poll.h>
#include <sys/socket.h>

#include <array>
#include <bit>
#include <cerrno>
#include <cstdint>
#include <span>

#include "base/limits.h"

namespace coreshot {
namespace {

using Header = std::array<char, sizeof(std::uint32_t)>;

// `move` sends or receives without blocking.
template <typename Byte, typename Move>
bool Transfer(pollfd wanted, std::span<Byte> bytes, const Move& move, const std::function<void()>& on_wait) {
  constexpr int kPatienceMilliseconds = 50;
  while (!bytes.empty()) {
    const ssize_t count = move(wanted.fd, bytes.data(), bytes.size(), MSG_DONTWAIT | MSG_NOSIGNAL);
    if (count > 0) {
      bytes = bytes.subspan(count);
    } else if (count == 0 || (errno != EAGAIN && errno != EINTR)) {
      return false;
    } else if (poll(&wanted, 1, on_wait ? kPatienceMilliseconds : -1) == 0) {
      on_wait();
    }
  }
  return true;
}

}  // namespace

bool SendMessage(int socket, std::string_view message, const std::function<void()>& on_wait) {
  const auto header = std::bit_cast<Header>(static_cast<std::uint32_t>(message.size()));
  return Transfer<const char>({socket, POLLOUT}, header, send, on_wait) &&
         Transfer<const char>({socket, POLLOUT}, message, send, on_wait);
}

std::optional<std::string> ReceiveMessage(int socket, const std::function<void()>& on_wait) {
  Header header{};
  if (!Transfer<char>({socket, POLLIN}, header, recv, on_wait)) return std::nullopt;
  const auto size = std::bit_cast<std::uint32_t>(header);
  if (size > 2 * limits::kMessageBytes) return std::nullopt;
  std::string message(size, '\0');
  if (!Transfer<char>({socket, POLLIN}, message, recv, on_wait)) return std::nullopt;
  return message;
}

bool HasHungUp(int socket) {
  pollfd other_end{socket, POLLRDHUP};
  return poll(&other_end, 1, 0) > 0;
}

}  // namespace coreshot
