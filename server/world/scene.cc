#include "world/scene.h"

#include <oneapi/tbb/parallel_for_each.h>

#include "world/block_report.h"
#include "world/light.h"

namespace coreshot {
namespace {

// Whether a fill comes within `margin` chunks of one.
bool Touches(const Fill& fill, glm::ivec2 chunk, int margin) {
  const glm::ivec3 low = (fill.box.low >> 4) - margin;
  const glm::ivec3 high = (fill.box.high >> 4) + margin;
  return chunk.x >= low.x && chunk.x <= high.x && chunk.y >= low.z && chunk.y <= high.z;
}

}  // namespace

std::vector<glm::ivec2> ViewArea::Chunks(int margin) const {
  std::vector<glm::ivec2> chunks;
  const int reach = radius_chunks + margin;
  for (int z = -reach; z <= reach; ++z) {
    for (int x = -reach; x <= reach; ++x) {
      const glm::ivec2 offset(x, z);
      if (Contains(centre + glm::max(glm::abs(offset) - margin, 0))) chunks.push_back(centre + offset);
    }
  }
  return chunks;
}

Scene::Scene(std::shared_ptr<Resources> resources, std::unique_ptr<World> world, const std::vector<Fill>& fills,
             Diagnostics diagnostics, StageClock& clock)
    : resources_(std::move(resources)), world_(std::move(world)), diagnostics_(std::move(diagnostics)) {
  const std::vector<Chunk*> chunks = world_->Chunks();
  tbb::parallel_for_each(chunks, [&](Chunk* chunk) {
    for (const Fill& fill : fills) ApplyFill(fill, *chunk, world_->palette());
  });
  Finish(chunks, clock);
}

Scene::Scene(std::shared_ptr<Resources> resources, std::unique_ptr<World> world, SavedWorld save,
             std::vector<Fill> fills, Diagnostics diagnostics)
    : resources_(std::move(resources)),
      world_(std::move(world)),
      save_(std::move(save)),
      fills_(std::move(fills)),
      diagnostics_(std::move(diagnostics)) {}

void Scene::Surround(const ViewArea& area, StageClock& clock) {
  if (!save_) return;
  // Meshes look two blocks into the next chunk, and light that has to be computed comes from one further still.
  const std::vector<glm::ivec2> near = area.Chunks(1);
  Read(near, clock);
  const auto needs_light = [&](glm::ivec2 position) {
    const Chunk* const chunk = world_->ChunkAt(position);
    return chunk != nullptr && chunk->light == LightSource::kComputed;
  };
  if (std::ranges::any_of(near, needs_light)) Read(area.Chunks(2), clock);
}

void Scene::CutOut(const ViewArea& area, StageClock& clock) { Read(area.Chunks(0), clock); }

void Scene::Read(const std::vector<glm::ivec2>& positions, StageClock& clock) {
  if (!save_) return;
  clock.Enter(Stage::kRead);
  SavedWorld& save = *save_;
  save.OpenRegionsOf(positions);
  struct Job {
    glm::ivec2 position;
    std::unique_ptr<Chunk> chunk;
    std::string damage;
  };
  std::vector<Job> jobs;
  for (const glm::ivec2 position : positions) {
    if (!tried_.contains({position.x, position.y})) jobs.push_back({position});
  }
  tbb::parallel_for_each(jobs, [&](Job& job) {
    try {
      job.chunk = save.ReadChunk(job.position, *world_);
    } catch (const Error& error) {
      job.damage = error.what();
    }
  });
  tbb::parallel_for_each(jobs, [&](Job& job) { ApplyFills(job.chunk, job.position); });
  std::vector<Chunk*> added;
  for (Job& job : jobs) {
    tried_[{job.position.x, job.position.y}] = std::move(job.damage);
    if (!job.chunk) continue;
    added.push_back(job.chunk.get());
    world_->Add(std::move(job.chunk));
  }
  Finish(added, clock);
}

void Scene::ApplyFills(std::unique_ptr<Chunk>& chunk, glm::ivec2 position) const {
  for (const Fill& fill : fills_) {
    if (!Touches(fill, position, 1)) continue;
    if (!chunk) chunk = std::make_unique<Chunk>(Chunk{position});
    chunk->Cover(fill.box.low.y >> 4, fill.box.high.y >> 4);
    chunk->light = LightSource::kComputed;
    ApplyFill(fill, *chunk, world_->palette());
  }
}

void Scene::Finish(std::span<Chunk* const> added, StageClock& clock) {
  tbb::parallel_for_each(added, [](Chunk* chunk) {
    for (Section& section : chunk->sections) section.Survey();
  });
  clock.Enter(Stage::kPack);
  world_->palette().Resolve(*resources_);
  clock.Enter(Stage::kLight);
  LightChunks(*world_, added);
  clock.Enter(Stage::kRead);
}

std::uint64_t Scene::Inspect(const ViewArea& area, Diagnostics& diagnostics) const {
  std::vector<Chunk*> chunks = world_->Chunks();
  if (save_) {
    std::erase_if(chunks, [&](const Chunk* chunk) { return !area.Contains(chunk->position); });
    ReportDamage(area, !chunks.empty(), diagnostics);
    if (save_->has_entities()) diagnostics.insert({Severity::kNote, {.file = save_->name()}, "entities are not drawn"});
  }
  diagnostics.insert(diagnostics_.begin(), diagnostics_.end());
  return ReportBlocks(chunks, world_->palette(), resources_->stack(), diagnostics);
}

void Scene::ReportDamage(const ViewArea& area, bool any_chunk_read, Diagnostics& diagnostics) const {
  std::vector<std::string_view> damage;
  for (const auto& [position, message] : tried_) {
    if (!message.empty() && area.Contains({position.first, position.second})) damage.push_back(message);
  }
  if (!damage.empty() && !any_chunk_read) FailInput("{}", damage.front());
  if (!damage.empty()) {
    diagnostics.insert(
        {Severity::kWarning, {}, fmt::format("{} (chunks left out: {})", damage.front(), damage.size())});
  } else if (!any_chunk_read) {
    diagnostics.insert(
        {Severity::kWarning, {}, "the world has no finished chunks within the render distance of the camera"});
  }
}

}  // namespace coreshot
