#include "game/block_table.h"

#include <algorithm>
#include <charconv>

#include "assets/assets.h"
#include "base/text.h"

namespace coreshot {
namespace {

using Lines = std::vector<std::string_view>;

Lines LinesOf(std::string_view table) { return Split(table.substr(0, table.size() - 1), '\n'); }

const Lines& BlockLines() {
  static const Lines kLines = LinesOf(assets::BlocksTsv());
  return kLines;
}

std::string_view NameOf(std::string_view line) { return line.substr(0, line.find('\t')); }

int ToInt(std::string_view text) { return ParseInt(text).value_or(0); }

FaceMask ParseMask(std::string_view hex) {
  FaceMask mask;
  for (; !hex.empty(); hex.remove_prefix(16)) {
    std::uint64_t word = 0;
    std::from_chars(hex.begin(), hex.begin() + 16, word, 16);
    mask = mask << 64 | FaceMask(word);
  }
  return mask;
}

std::optional<BlockRow> FindByName(std::string_view name) {
  const auto line = std::ranges::lower_bound(BlockLines(), name, {}, NameOf);
  if (line == BlockLines().end() || NameOf(*line) != name) return std::nullopt;
  const std::vector<std::string_view> columns = Split(*line, '\t');
  BlockRow row{.default_emission = ToInt(columns[1]),
               .default_opacity = ToInt(columns[2]),
               .shaping_properties = Words(columns[4]),
               .shapes = Words(columns[5])};
  for (const std::string_view property : Words(columns[3])) {
    const std::size_t equals = property.find('=');
    row.properties.push_back({property.substr(0, equals), Split(property.substr(equals + 1), '|')});
  }
  return row;
}

}  // namespace

BlockShape BlockRow::ShapeOf(const BlockState& state) const {
  static const Lines kShapes = LinesOf(assets::ShapesTsv());
  static const Lines kFaces = LinesOf(assets::FacesTsv());
  std::size_t index = 0;
  for (const std::string_view name : shaping_properties) {
    const auto& values = std::ranges::find(properties, name, &Property::name)->values;
    index = index * values.size() + (std::ranges::find(values, state.Get(name)) - values.begin());
  }
  const std::vector<std::string_view> columns = Split(kShapes.at(ToInt(shapes.at(index))), '\t');
  BlockShape shape{.full_collision = columns[0] == "1", .solid = columns[1] == "1", .opaque_cube = columns[2] == "1"};
  for (const Direction side : kDirections) {
    shape.SetFace(side, ParseMask(kFaces.at(ToInt(columns[3 + static_cast<int>(side)]))));
  }
  return shape;
}

std::optional<BlockRow> FindBlockRow(const ResourceId& block) {
  if (!block.IsVanilla()) return std::nullopt;
  if (auto row = FindByName(block.path())) return row;
  for (const std::string kind : {"_stairs", "_slab", "_wall"}) {
    if (block.path().ends_with(kind)) return FindByName("cobblestone" + kind);
  }
  return std::nullopt;
}

std::vector<std::string> KnownBlockNames() {
  std::vector<std::string> names;
  for (const std::string_view line : BlockLines()) names.emplace_back(NameOf(line));
  return names;
}

}  // namespace coreshot
