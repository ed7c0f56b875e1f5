#pragma once

#include "pack/resources.h"
#include "world/command_arguments.h"
#include "world/entity.h"

// Each takes the arguments after the command's name.
namespace coreshot {

void RunSummon(Arguments arguments, const Location& where, TextSyntax syntax, std::vector<Entity>& entities);

// What follows "item replace entity". Says whether the selector found any of `entities`.
bool RunItemReplace(Arguments arguments, const ItemLibrary& items, std::vector<Entity>& entities);

void RunParticle(Arguments arguments, const Location& where, std::vector<Particle>& particles);

}  // namespace coreshot
