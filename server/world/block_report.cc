#include "world/block_report.h"

#include <set>

#include "base/text.h"

namespace coreshot {
namespace {

using Names = std::set<std::string>;

std::string Listed(const Names& names, std::size_t most) { return ListSome({names.begin(), names.end()}, most); }

struct Contents {
  std::uint64_t non_air = 0;
  std::set<StateId> states;
  Names unknown_biomes;
};

Contents ContentsOf(std::span<Chunk* const> chunks, const Palette& palette) {
  Contents contents;
  std::vector<bool> seen(palette.blocks().size());
  for (const Chunk* chunk : chunks) {
    for (const Section& section : chunk->sections) {
      contents.non_air += section.non_air;
      for (const StateId state : section.states) {
        if (!seen[state]) contents.states.insert(state);
        seen[state] = true;
      }
      for (int i = 0; i < (section.biomes.IsUniform() ? 1 : kSectionBiomes); ++i) {
        const BiomeId biome = section.biomes[i];
        if (!palette.BiomeOf(biome).known) contents.unknown_biomes.insert(palette.BiomeName(biome).Short());
      }
    }
  }
  return contents;
}

}  // namespace

std::uint64_t ReportBlocks(std::span<Chunk* const> chunks, const Palette& palette, const PackStack& stack,
                           Diagnostics& diagnostics) {
  const Contents contents = ContentsOf(chunks, palette);
  Names without_model;
  Names need_the_jar;
  Names complaints;
  for (const StateId id : contents.states) {
    const Block& block = *palette.blocks()[id];
    const ResourceId& name = palette.StateOf(id).block;
    diagnostics.insert(block.diagnostics.begin(), block.diagnostics.end());
    complaints.insert(palette.ComplaintsAbout(id).begin(), palette.ComplaintsAbout(id).end());
    if (block.lacks_model && block.facts.drawing != Drawing::kBlockEntity) {
      (name.IsVanilla() && !stack.HasClientJar() ? need_the_jar : without_model).insert(name.Short());
    }
  }
  if (!need_the_jar.empty()) FailForLackOfJar(Listed(need_the_jar, 4));
  const auto warn = [&](std::string_view what, const Names& names) {
    if (!names.empty()) diagnostics.insert({Severity::kWarning, {}, fmt::format("{}: {}", what, Listed(names, 40))});
  };
  warn("no pack has a model for these blocks, so they are drawn as the missing block", without_model);
  warn("defaults stand in for unknown properties", complaints);
  warn("these biomes are unknown, and drawn as plains", contents.unknown_biomes);
  return contents.non_air;
}

}  // namespace coreshot
