#pragma once

#include <optional>
#include <span>
#include <string_view>
#include <vector>

#include "pack/shader_source.h"

namespace coreshot {

// A small rewrite for a habit that NVIDIA's compiler accepts and Mesa's refuses. Cures are only tried on a source
// that failed as written, and kept only where they remove the failure.
struct GlslCure {
  std::string_view advice;
  // Says whether the source had anything to change.
  bool (*apply)(ShaderSource& source);
};

// The least invasive first.
std::span<const GlslCure> GlslCures();

// Makes the fragment stage's `flat` qualifiers the vertex stage's too. Gives the first place where they disagreed.
std::optional<Location> MatchFlatQualifiers(ShaderSource& vertex, const ShaderSource& fragment);

// The names of the fragment stage's inputs that the vertex stage never mentions, inside the fragment stage's text.
std::vector<std::string_view> UnfedInputs(const ShaderSource& vertex, const ShaderSource& fragment);

}  // namespace coreshot
