#pragma once

#include "game/version.h"

// The pipelines of each RenderType. The rows of the version table call these, in this order.
namespace coreshot::draw_pipelines {

void OneProgramPerType(Generation& g);
void MergeGlints(Generation& g);
void SendItemsToTheirTarget(Generation& g);
void ShareEntityProgram(Generation& g);
void LightEachFace(Generation& g);
void AddItemProgram(Generation& g);
void MergeTextPrograms(Generation& g);
void FoldGlintIn(Generation& g);

}  // namespace coreshot::draw_pipelines
