#include "service/worker_pool.h"

#include <absl/cleanup/cleanup.h>
#include <absl/hash/hash.h>
#include <spdlog/spdlog.h>

#include <algorithm>
#include <array>

#include "base/digest.h"
#include "base/message_socket.h"

namespace coreshot {
namespace {

// Only what chooses and finds a driver. The rest, such as Mesa's overrides and ~/.drirc, could change a picture or
// hide that a pack needs a cure; and a worker has no use for the server's secrets.
std::vector<std::string> WorkerEnvironment(const std::filesystem::path& cache, int raster_threads) {
  constexpr std::array kInherited = {"LD_LIBRARY_PATH=",      "__EGL_",        "LIBGL_DRIVERS_PATH=", "NVIDIA_",
                                     "CUDA_VISIBLE_DEVICES=", "ASAN_OPTIONS=", "UBSAN_OPTIONS="};
  std::vector<std::string> environment = WholeEnvironment();
  std::erase_if(environment, [&](const std::string& entry) {
    return std::ranges::none_of(kInherited, [&](const char* prefix) { return entry.starts_with(prefix); });
  });
  for (const char* name : {"HOME", "MESA_SHADER_CACHE_DIR", "__GL_SHADER_DISK_CACHE_PATH"}) {
    environment.push_back(fmt::format("{}={}", name, cache.native()));
  }
  environment.push_back(fmt::format("LP_NUM_THREADS={}", raster_threads));
  return environment;
}

// Jobs that are likely to share a stack's atlas and models, whatever was done to the shaders since, and a scene.
std::pair<std::size_t, std::size_t> AffinityOf(const internal::Job& job) {
  const v1::RenderRequest& request = job.has_batch()        ? job.batch().common()
                                     : job.has_list_items() ? job.list_items().common()
                                     : job.has_query()      ? job.query().common()
                                                            : job.render();
  std::size_t stack = absl::HashOf(request.game_version());
  for (const auto* sets : {&request.assets(), &request.packs()}) {
    for (const v1::FileSet& files : *sets) stack = absl::HashOf(stack, files.name(), files.archive().blob().sha256());
  }
  return {stack, absl::HashOf(request.scene().file().blob().sha256(), request.scene().world().name())};
}

}  // namespace

WorkerPool::WorkerPool(Options options) : options_(std::move(options)), slots_(options_.workers) {}

void WorkerPool::Start(int count) {
  const std::scoped_lock lock(mutex_);
  for (int i = 0; i < count; ++i) Restart(slots_.at(i));
}

void WorkerPool::Restart(Slot& slot) const {
  // llvmpipe's thread count is fixed at its start. The first worker gets every lone render, so it has all cores; the
  // others only work while it does too.
  const auto index = &slot - slots_.data();
  const int raster_threads = index == 0 && !options_.always_busy && AvailableCores() > 1 ? AvailableCores() : 0;
  slot.process.reset();
  slot.process = std::make_unique<ChildProcess>(
      std::vector<std::string>{options_.program, options_.blob_root, std::to_string(index)},
      WorkerEnvironment(options_.driver_cache, raster_threads));
  spdlog::info("worker {} is process {}", index, slot.process->pid());
}

std::pair<WorkerPool::Slot*, int> WorkerPool::Acquire(Affinity affinity, const std::function<bool()>& is_cancelled) {
  std::unique_lock lock(mutex_);
  while (std::ranges::all_of(slots_, &Slot::busy)) {
    if (is_cancelled()) throw Abandoned();
    freed_.wait_for(lock, std::chrono::milliseconds(50));
  }
  Slot& slot = *std::ranges::min_element(slots_, {}, [&](const Slot& each) {
    return std::tuple(each.busy, each.affinity.first != affinity.first, each.affinity != affinity);
  });
  slot.busy = true;
  slot.affinity = affinity;
  return {&slot, std::max(1, AvailableCores() / static_cast<int>(std::ranges::count(slots_, true, &Slot::busy)))};
}

void WorkerPool::Release(Slot& slot) {
  const std::scoped_lock lock(mutex_);
  slot.busy = false;
  freed_.notify_one();
}

std::string WorkerPool::ProgramDigest() const { return Sha256().Add(MapFile(options_.program).view()).Raw(); }

internal::Reply WorkerPool::Run(internal::Job job, const std::function<bool()>& is_cancelled) {
  const auto [acquired, threads] = Acquire(AffinityOf(job), is_cancelled);
  Slot& slot = *acquired;
  const absl::Cleanup release = [&] { Release(slot); };
  if (!slot.process || HasHungUp(slot.process->socket())) Restart(slot);
  job.set_threads(threads);
  internal::Reply reply;
  try {
    reply = Exchange(slot, job, is_cancelled);
  } catch (...) {
    Restart(slot);
    throw;
  }
  if (reply.has_input_error()) throw Error(Fault::kInput, reply.input_error());
  if (reply.has_system_error()) throw Error(Fault::kSystem, reply.system_error());
  return reply;
}

internal::Reply WorkerPool::Exchange(Slot& slot, const internal::Job& job,
                                     const std::function<bool()>& is_cancelled) const {
  const auto deadline = std::chrono::steady_clock::now() + options_.time_limit;
  const auto check = [&] {
    if (is_cancelled() || std::chrono::steady_clock::now() > deadline) throw Abandoned();
  };
  const int socket = slot.process->socket();
  internal::Reply reply;
  if (SendMessage(socket, job.SerializeAsString(), check)) {
    const std::optional<std::string> message = ReceiveMessage(socket, check);
    if (message && reply.ParseFromString(*message)) return reply;
  }
  FailSystem("the worker died while it had this request, of {}; it has been replaced", slot.process->Kill());
}

}  // namespace coreshot
