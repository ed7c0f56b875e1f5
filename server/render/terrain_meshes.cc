#include "render/terrain_meshes.h"

#include <absl/container/flat_hash_set.h>
#include <oneapi/tbb/parallel_for.h>
#include <oneapi/tbb/task_arena.h>

namespace coreshot {
namespace {

std::tuple<int, int, int> KeyOf(glm::ivec3 section) { return {section.x, section.y, section.z}; }

}  // namespace

// A section being meshed. Its vectors keep their room from one batch to the next.
struct TerrainMeshes::Job {
  glm::ivec3 section{0};
  PerLayer<Quads> quads;
  PerLayer<QuadOrder> orders;

  void Mesh(const SectionMesher& mesher, std::optional<Layer> only) {
    PerLayer<Quads*> out{};
    for (const Layer layer : kLayers) {
      quads[layer].clear();
      if (only.value_or(layer) == layer) out[layer] = &quads[layer];
    }
    mesher.Mesh(section, out);
    for (const Layer layer : kLayers) orders[layer] = QuadOrder(quads[layer]);
  }

  LayerMesh Upload(Layer layer) {
    if (quads[layer].empty()) return {};
    LayerMesh mesh{MakeBuffer(), std::move(orders[layer])};
    FillBuffer<Quad>(mesh.vertices, quads[layer], GL_STATIC_DRAW);
    return mesh;
  }
};

void TerrainMeshes::Focus(std::span<const glm::ivec3> sections) {
  if (bytes_ < budget_bytes_ * 3 / 4) return;
  absl::flat_hash_set<Key> wanted;
  for (const glm::ivec3 section : sections) wanted.insert(KeyOf(section));
  absl::erase_if(entries_, [&](const auto& entry) {
    if (!wanted.contains(entry.first)) bytes_ -= entry.second.bytes;
    return !wanted.contains(entry.first);
  });
}

void TerrainMeshes::Keep(Job& job) {
  Entry& entry = entries_[KeyOf(job.section)];
  for (const Layer layer : kLayers) {
    entry.layers[layer] = job.Upload(layer);
    entry.bytes += sizeof(LayerMesh) + (job.quads[layer].size() * (sizeof(Quad) + sizeof(glm::vec4)));
  }
  bytes_ += entry.bytes;
}

void TerrainMeshes::ForEach(const SectionMesher& mesher, std::span<const glm::ivec3> sections, Layer layer,
                            StageClock& clock, const std::function<void(glm::ivec3, const LayerMesh&)>& draw) {
  std::vector<Job> jobs(std::size_t{8} * tbb::this_task_arena::max_concurrency());
  while (!sections.empty()) {
    std::size_t batch = 0;
    std::size_t count = 0;
    for (; batch < sections.size() && count < jobs.size(); ++batch) {
      if (!entries_.contains(KeyOf(sections[batch]))) jobs[count++].section = sections[batch];
    }
    const bool keep = bytes_ < budget_bytes_;
    const std::optional<Layer> only = keep ? std::nullopt : std::optional(layer);
    clock.During(Stage::kMesh, [&] {
      tbb::parallel_for(std::size_t{0}, count, [&](std::size_t i) { jobs[i].Mesh(mesher, only); });
      for (std::size_t i = 0; keep && i < count; ++i) Keep(jobs[i]);
    });
    auto unkept = jobs.begin();
    for (const glm::ivec3 section : sections.first(batch)) {
      const auto kept = entries_.find(KeyOf(section));
      const LayerMesh passing = kept == entries_.end() ? (unkept++)->Upload(layer) : LayerMesh();
      if (const LayerMesh& mesh = kept == entries_.end() ? passing : kept->second.layers[layer]; mesh.vertices)
        draw(section, mesh);
    }
    sections = sections.subspan(batch);
  }
}

}  // namespace coreshot
