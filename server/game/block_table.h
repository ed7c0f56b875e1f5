#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "game/block_shape.h"
#include "game/block_state.h"

namespace coreshot {

// A line of assets/data/blocks.tsv; scripts/generate_tables.py describes the columns.
struct BlockRow {
  struct Property {
    std::string_view name;
    std::vector<std::string_view> values;  // the default first
  };

  int default_emission = 0;
  int default_opacity = 0;
  std::vector<Property> properties;
  std::vector<std::string_view> shaping_properties;
  std::vector<std::string_view> shapes;

  // `state` has been through CompleteState().
  [[nodiscard]] BlockShape ShapeOf(const BlockState& state) const;
};

// Stairs, slabs and walls of the game that are newer than the table get the row of an older one.
std::optional<BlockRow> FindBlockRow(const ResourceId& block);

std::vector<std::string> KnownBlockNames();

}  // namespace coreshot
