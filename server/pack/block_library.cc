#include "pack/block_library.h"

#include <algorithm>
#include <cstdlib>
#include <ranges>

#include "game/block_table.h"
#include "game/random.h"

namespace coreshot {

Block::Models Block::ModelsAt(glm::ivec3 position, VariantChoice choice) const {
  Models models;
  for (const Part& part : parts) {
    auto option = part.begin();
    if (part.size() > 1) {
      JavaRandom random(PositionSeed(position + facts.seed_step));
      if (multipart) random = JavaRandom(random.NextLong());
      int total = 0;
      for (const WeightedModel& each : part) total += each.weight;
      std::int64_t roll = choice == VariantChoice::kBoundedInt
                              ? random.NextInt(total)
                              : std::abs(std::int64_t{static_cast<std::int32_t>(random.NextLong())}) % total;
      while (roll >= option->weight) roll -= (option++)->weight;
    }
    models.push_back(option->model);
  }
  return models;
}

const Block& BlockLibrary::Get(const BlockState& state) {
  const std::string key = state.Text();
  if (const auto found = blocks_.find(key); found != blocks_.end()) return found->second;

  Block block;
  const std::optional<BlockFacts> known = KnownBlockFacts(state, rules_);
  if (!known || known->drawing != Drawing::kNothing) ChooseModels(block, state);
  if (block.lacks_model && (!known || known->drawing != Drawing::kBlockEntity)) block.parts = {{{&models_.Missing()}}};

  BlockShape shape_of_model;
  for (const Block::Part& part : block.parts) {
    if (!known) AddOcclusion(shape_of_model, *part.front().model);
    for (const auto& [model, weight] : part) {
      block.has_unculled_quads |= !model->never_culled.empty();
      block.has_quads |=
          std::ranges::any_of(model->by_cullface.values, [](const auto& quads) { return !quads.empty(); });
    }
  }
  block.has_quads |= block.has_unculled_quads;
  block.facts = known ? *known : GuessBlockFacts(state, shape_of_model);
  return blocks_.emplace(key, std::move(block)).first->second;
}

bool BlockLibrary::Exists(const ResourceId& block) const { return FindBlockRow(block) || !FilesOf(block).empty(); }

std::span<const PackFile> BlockLibrary::FilesOf(const ResourceId& block) const {
  const std::span<const PackFile> files = stack_.FindAll(block.AssetPath("blockstates/", ".json"));
  const std::span<const PackFile> former = stack_.FindAll(FormerName(block).AssetPath("blockstates/", ".json"));
  // The lowest pack tells which name this version of the game has for the block.
  return former.empty() || (!files.empty() && files.front().pack <= former.front().pack) ? files : former;
}

const BlockLibrary::Definitions& BlockLibrary::DefinitionsOf(const ResourceId& block) {
  if (const auto found = definitions_.find(block); found != definitions_.end()) return found->second;
  Definitions definitions;
  for (const PackFile& file : std::views::reverse(FilesOf(block))) {
    file.Try(definitions.diagnostics,
             [&] { definitions.highest_first.emplace_back(&file, BlockstateFile(file.ReadJson())); });
  }
  return definitions_.emplace(block, std::move(definitions)).first->second;
}

// A state that a pack's file leaves out keeps the model of the packs below.
void BlockLibrary::ChooseModels(Block& block, const BlockState& state) {
  const Definitions& definitions = DefinitionsOf(state.block);
  block.diagnostics = definitions.diagnostics;
  for (const auto& [file, definition] : definitions.highest_first) {
    const std::optional<BlockstateFile::Selection> selection = definition.Select(state);
    if (!selection) continue;
    block.multipart = selection->multipart;
    for (const ModelOptions* options : selection->parts) {
      Block::Part& part = block.parts.emplace_back();
      for (const auto& [model, pose, weight] : *options) {
        part.push_back({&models_.Bake(model, pose, *file, block.diagnostics), weight});
      }
    }
    return;
  }
  block.lacks_model = true;
}

}  // namespace coreshot
