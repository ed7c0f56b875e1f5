#include "worker/request_sections.h"

#include <map>

#include "base/limits.h"
#include "worker/request_settings.h"

namespace coreshot {
namespace {

template <int kCount, typename Add>
Cells<std::uint16_t, kCount> ReadCells(const google::protobuf::RepeatedPtrField<std::string>& palette,
                                       const google::protobuf::RepeatedField<std::uint32_t>& indices, const Add& add) {
  if (indices.size() > kCount) FailInput("{} indices are more than {}", indices.size(), kCount);
  std::vector<std::uint16_t> ids;
  for (const std::string& name : palette) ids.push_back(add(name));
  Cells<std::uint16_t, kCount> cells(ids.empty() ? 0 : ids.front());
  for (int i = 0; i < indices.size(); ++i) {
    if (indices[i] >= ids.size()) FailInput("the index {} is beyond a palette of {}", indices[i], ids.size());
    cells.Set(i, ids[indices[i]]);
  }
  return cells;
}

BlockBox BoxOf(const v1::Section& section) {
  constexpr int kReach = limits::kWorldRadiusBlocks / 16;
  constexpr int kHeight = limits::kWorldHeightBlocks / 16;
  const glm::ivec3 position(InRange("a section's x", section.x(), -kReach, kReach),
                            InRange("a section's y", section.y(), -kHeight, kHeight),
                            InRange("a section's z", section.z(), -kReach, kReach));
  return {position * 16, position * 16 + 15};
}

}  // namespace

void ReadSections(const v1::Sections& given, World& world, const BlockLibrary& blocks) {
  const auto& sections = given.sections();
  BlockBox box = sections.empty() ? BlockBox() : BoxOf(sections[0]);
  for (const v1::Section& section : sections) box = box.Including(BoxOf(section));
  world.Reserve(box);

  const auto has_light = [](const v1::Section& section) {
    return !section.sky_light().empty() || !section.block_light().empty();
  };
  if (std::ranges::all_of(sections, has_light)) {
    for (Chunk* chunk : world.Chunks()) {
      chunk->light = LightSource::kStored;
      for (Section& section : chunk->sections) section.light = Cells<Light, kSectionCells>(world.OutsideLight());
    }
  }
  std::map<std::string, StateId> states;
  const auto add_block = [&](const std::string& text) {
    const auto found = states.find(text);
    return found != states.end() ? found->second : states[text] = world.palette().Add(ParseTypedBlock(text, blocks));
  };
  const auto add_biome = [&](const std::string& name) { return world.palette().AddBiome(name); };
  for (const v1::Section& section : sections) {
    NamingFile(fmt::format("section {}, {}, {}", section.x(), section.y(), section.z()), [&] {
      Section& cells = *world.SectionAt({section.x(), section.y(), section.z()});
      cells = {.blocks = ReadCells<kSectionCells>(section.palette(), section.indices(), add_block),
               .biomes = ReadCells<kSectionBiomes>(section.biome_palette(), section.biome_indices(), add_biome)};
      cells.SetLight(section.sky_light(), section.block_light());
    });
  }
}

}  // namespace coreshot
