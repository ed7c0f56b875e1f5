#pragma once

#include <cstdint>
#include <glm/vec3.hpp>
#include <optional>

#include "game/block_shape.h"
#include "game/block_state.h"
#include "game/pipeline.h"
#include "game/version.h"

namespace coreshot {

enum class Fluid : std::uint8_t { kNone, kWater, kLava };

enum class Tint : std::uint8_t {
  kGrass,
  kFoliage,
  kDryFoliage,
  kWater,
  kFixed,
};

// Which faces a block hides against a neighbour of its own family.
enum class Joining : std::uint8_t {
  kNever,
  kAlways,    // glass
  kVertical,  // mangrove roots
  kPane,      // above, below, and where both are connected
};

enum class Drawing : std::uint8_t {
  kModel,
  kNothing,
  kBlockEntity,          // the game draws it by code, unless the version gives it a model
  kModelAndBlockEntity,  // part of it is drawn by code
  kModelAndBeam,
};

// What the game knows of a block state that no resource pack can change.
struct BlockFacts {
  BlockShape shape;
  bool air = false;
  Drawing drawing = Drawing::kModel;
  std::optional<Layer> layer;  // absent where each quad's texels decide

  std::uint8_t emission = 0;
  std::uint8_t opacity = 0;
  bool shape_blocks_light = false;
  bool full_bright = false;
  bool darkens_corners = false;  // its openness in smooth lighting is 0.2
  bool closes_corners = false;   // smooth lighting does not look past it

  Fluid fluid = Fluid::kNone;
  std::uint8_t fluid_ninths = 0;
  bool shows_water_overlay = false;
  bool powder_snow = false;

  Joining joining = Joining::kNever;
  std::size_t family = 0;
  std::uint8_t connections = 0;  // Bit(direction)

  Tint tint = Tint::kFixed;
  std::uint32_t fixed_tint = 0xFFFFFF;
  bool first_tint_is_white = false;
  bool tint_from_below = false;

  float max_offset_sideways = 0;
  float max_offset_down = 0;
  glm::ivec3 seed_step{0};  // to the half whose position picks the model
};

// `state` has been through CompleteState(). Absent for a block that our tables lack.
std::optional<BlockFacts> KnownBlockFacts(const BlockState& state, const Generation& rules);

// Absent where each quad's texels decide.
std::optional<Layer> LayerOfBlock(const ResourceId& block, LayerChoice choice);
// For a block that our tables lack, from the shape of its model.
BlockFacts GuessBlockFacts(const BlockState& state, const BlockShape& shape);

// How far a plant stands from the middle of its block.
glm::vec3 RandomOffset(const BlockFacts& facts, glm::ivec3 position);

}  // namespace coreshot
