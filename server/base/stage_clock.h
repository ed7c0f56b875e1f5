#pragma once

#include <array>
#include <chrono>
#include <cstddef>
#include <cstdint>

namespace coreshot {

enum class Stage : std::uint8_t { kPack, kRead, kLight, kMesh, kShaders, kDraw, kEncode };

// Splits the wall time of a request between its stages. For one thread.
class StageClock {
 public:
  using Milliseconds = std::chrono::duration<double, std::milli>;

  // Charges the time from now on to `stage`, and returns the stage that ran until now.
  Stage Enter(Stage stage) {
    const auto now = std::chrono::steady_clock::now();
    spent_[static_cast<std::size_t>(current_)] += now - since_;
    since_ = now;
    const Stage previous = current_;
    current_ = stage;
    return previous;
  }

  // Charges `work` to `stage`, then goes back to the current stage.
  template <typename Work>
  void During(Stage stage, const Work& work) {
    const Stage previous = Enter(stage);
    work();
    Enter(previous);
  }

  // Up to the last Enter().
  [[nodiscard]] Milliseconds Spent(Stage stage) const { return spent_[static_cast<std::size_t>(stage)]; }

 private:
  std::array<Milliseconds, static_cast<std::size_t>(Stage::kEncode) + 1> spent_{};
  Stage current_ = Stage::kPack;
  std::chrono::steady_clock::time_point since_ = std::chrono::steady_clock::now();
};

}  // namespace coreshot
