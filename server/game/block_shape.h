#pragma once

#include <bitset>
#include <cstdint>

#include "game/direction.h"

namespace coreshot {

// A side of a cell in sixteenths: bit 16 v + u, where u and v run along AxesAcross() the side.
using FaceMask = std::bitset<256>;

struct BlockShape {
  bool full_collision = false;
  bool solid = false;        // fluids do not slope towards it
  bool opaque_cube = false;  // hides everything in and behind its cell
  // Where the block hides its neighbours' faces. The two sets hold Bit(direction).
  std::uint8_t full_faces = 0;
  std::uint8_t touched_faces = 0;
  PerDirection<FaceMask> faces;

  void SetFace(Direction side, const FaceMask& mask) {
    faces[side] = mask;
    if (mask.all()) full_faces |= Bit(side);
    if (mask.any()) touched_faces |= Bit(side);
  }
};

}  // namespace coreshot
