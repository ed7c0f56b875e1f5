#include "service/batch.h"

#include <future>

#include "base/error.h"
#include "base/text.h"

namespace coreshot {
namespace {

struct Share {
  int first = 0;
  int count = 0;
};

// Icons go to a worker several at a time, since they share their set-up; fewer as the end nears, so that all workers
// finish together. Anything else goes alone.
std::vector<Share> Divide(const google::protobuf::RepeatedPtrField<v1::BatchItem>& items, const v1::Output& output,
                          int workers) {
  constexpr double kMostPixels = 128 * 256 * 256;
  const double pixels =
      (output.has_width() ? output.width() : 1280.0) * (output.has_height() ? output.height() : 720.0);
  const int most = static_cast<int>(std::clamp(kMostPixels / std::max(pixels, 1.0), 1.0, 128.0));
  std::vector<Share> shares;
  for (int next = 0; next < items.size(); next += shares.back().count) {
    const int wanted = std::min(std::max((items.size() - next) / (2 * workers), 12), most);
    int count = 0;
    while (count < wanted && next + count < items.size() && items[next + count].scene().has_item()) ++count;
    shares.push_back({next, std::max(count, 1)});
  }
  return shares;
}

v1::RenderBatchResponse Failure(int index, const std::exception& error) {
  v1::RenderBatchResponse results;
  v1::BatchResult& result = *results.add_results();
  result.set_index(index);
  result.mutable_response()->set_outcome(v1::OUTCOME_SERVER_FAILED);
  v1::Diagnostic& diagnostic = *result.mutable_response()->add_diagnostics();
  diagnostic.set_severity(v1::SEVERITY_ERROR);
  diagnostic.set_message(Printable(error.what()));
  return results;
}

}  // namespace

void RunBatch(WorkerPool& workers, const v1::RenderRequest& common,
              const google::protobuf::RepeatedPtrField<v1::BatchItem>& items, const std::function<bool()>& is_cancelled,
              const std::function<void(const v1::RenderBatchResponse&)>& deliver) {
  std::mutex delivering;
  const std::function<void(Share)> run = [&](Share share) {
    internal::Job job;
    *job.mutable_batch()->mutable_common() = common;
    job.mutable_batch()->mutable_items()->Add(items.begin() + share.first, items.begin() + share.first + share.count);
    v1::RenderBatchResponse results;
    try {
      results = std::move(*workers.Run(std::move(job), is_cancelled).mutable_batch());
      for (v1::BatchResult& result : *results.mutable_results()) result.set_index(share.first + result.index());
    } catch (const std::exception& error) {
      if (FaultOf(error) == Fault::kInput || is_cancelled()) throw;
      // One at a time, to find which of them it was.
      for (int i = 0; share.count > 1 && i < share.count; ++i) run({share.first + i, 1});
      if (share.count > 1) return;
      results = Failure(share.first, error);
    }
    const std::scoped_lock lock(delivering);
    deliver(results);
  };

  const std::vector<Share> shares = Divide(items, common.output(), workers.size());
  std::atomic<std::size_t> next = 0;
  std::vector<std::future<void>> lanes(std::min<std::size_t>(workers.size(), shares.size()));
  for (std::future<void>& lane : lanes) {
    lane = std::async(std::launch::async, [&] {
      for (std::size_t index = next++; index < shares.size(); index = next++) {
        if (is_cancelled()) throw Abandoned();
        run(shares[index]);
      }
    });
  }
  for (std::future<void>& lane : lanes) lane.get();
}

}  // namespace coreshot
