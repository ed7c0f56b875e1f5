#pragma once

#include <glm/glm.hpp>
#include <vector>

#include "world/chunk.h"
#include "world/nbt.h"

// Entities and block entities as files hold them. `version` is the file's DataVersion.
namespace coreshot {

// Keeps those of a block entity's tags that show in a picture, if it has any.
void AddSavedBlockTags(Chunk& chunk, glm::ivec3 block, const Nbt& tags, int version);

// The tag DataVersion of a compound.
int DataVersionOf(const Nbt& compound, int fallback);

// From the tags x, y and z of a compound.
glm::ivec3 ReadXyz(const Nbt& compound);

// From a list of three numbers or an array of three integers.
glm::dvec3 ReadPosition(const Nbt& tag);

// Adds an entity and its passengers.
// One whose tags make no sense gets the type coreshot:damaged, and so is reported when it is in view.
void AddSavedEntity(std::vector<Entity>& entities, std::string_view type, const Nbt& tags, glm::dvec3 position,
                    int version);

}  // namespace coreshot
