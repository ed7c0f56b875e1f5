#pragma once

#include <chrono>
#include <condition_variable>
#include <exception>
#include <filesystem>
#include <functional>
#include <memory>
#include <mutex>
#include <stdexcept>
#include <string>
#include <vector>

#include "base/process.h"
#include "coreshot/internal/worker.pb.h"

namespace coreshot {

// The caller went away, or the time ran out.
class Abandoned : public std::runtime_error {
 public:
  Abandoned() : runtime_error("the render took too long, and its worker was stopped") {}
};

// Worker processes, each started when it is first needed and again after it dies. Thread-safe.
class WorkerPool {
 public:
  struct Options {
    std::filesystem::path program;
    std::filesystem::path blob_root;
    std::filesystem::path driver_cache;
    int workers = 1;
    std::chrono::seconds time_limit{300};  // for one job, once a worker has it
    bool always_busy = false;              // so that no worker needs more than one core
  };

  explicit WorkerPool(Options options);

  [[nodiscard]] int size() const { return options_.workers; }
  // Starts the first `count` workers now.
  void Start(int count);

  // Of the workers' program.
  [[nodiscard]] std::string ProgramDigest() const;

  // Waits for a free worker, by preference one that has the job's packs and scene warm, and for its reply. An error in
  // that reply is thrown, and a worker that dies is a system error. When `is_cancelled` or the time limit says so, the
  // worker is killed and Abandoned is thrown.
  internal::Reply Run(internal::Job job, const std::function<bool()>& is_cancelled);

 private:
  // Hashes of the stack and of the scene.
  using Affinity = std::pair<std::size_t, std::size_t>;
  struct Slot {
    std::unique_ptr<ChildProcess> process;  // belongs to whoever made the slot busy
    bool busy = false;
    Affinity affinity;
  };

  // Also tells how many cores fall to this job.
  std::pair<Slot*, int> Acquire(Affinity affinity, const std::function<bool()>& is_cancelled);
  void Release(Slot& slot);
  void Restart(Slot& slot) const;
  internal::Reply Exchange(Slot& slot, const internal::Job& job, const std::function<bool()>& is_cancelled) const;

  Options options_;
  std::mutex mutex_;  // guards `busy` and `affinity` of each slot
  std::condition_variable freed_;
  std::vector<Slot> slots_;
};

}  // namespace coreshot
