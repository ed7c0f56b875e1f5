#pragma once

#include <functional>

#include "service/worker_pool.h"

namespace coreshot {

// Spreads the items over all workers, and calls `deliver` with their results as they come, one call at a time and while
// holding no worker. Throws only for what is wrong with `common`, or Abandoned when `is_cancelled` says so.
void RunBatch(WorkerPool& workers, const v1::RenderRequest& common,
              const google::protobuf::RepeatedPtrField<v1::BatchItem>& items, const std::function<bool()>& is_cancelled,
              const std::function<void(const v1::RenderBatchResponse&)>& deliver);

}  // namespace coreshot
