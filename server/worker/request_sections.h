#pragma once

#include "coreshot/v1/coreshot.pb.h"
#include "world/world.h"

namespace coreshot {

// Fills an empty world with the blocks that a request holds inline.
void ReadSections(const v1::Sections& given, World& world, const BlockLibrary& blocks);

}  // namespace coreshot
