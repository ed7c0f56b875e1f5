#include "render/overrides.h"

#include "base/error.h"
#include "base/text.h"

namespace coreshot {
namespace {

// Says whether the program has such a uniform, and adds the names that it does have.
bool CheckAgainst(const Override& given, const Program& program, std::vector<std::string>& names) {
  std::vector<std::string> matches;
  for (const Program::Uniform& uniform : program.uniforms) {
    const Override own{uniform.block < 0 ? "" : program.blocks[uniform.block].name, uniform.name};
    names.push_back(given.block.empty() ? own.member : own.FullName());
    if (!given.Names(own.block, own.member)) continue;
    given.CheckType(uniform.type, uniform.elements);
    matches.push_back(own.FullName());
  }
  if (matches.size() > 1)
    FailInput("the uniform {} is ambiguous: write one of {}", given.FullName(), ListSome(matches));
  return !matches.empty();
}

}  // namespace

bool CheckOverride(const Override& given, const Program& program) {
  std::vector<std::string> names;
  return CheckAgainst(given, program, names);
}

void CheckOverrides(std::span<const Override> overrides, std::span<const Program* const> programs,
                    const Generation& rules, Diagnostics& diagnostics) {
  for (const Override& given : overrides) {
    std::vector<std::string> names;
    bool used = false;
    for (const Program* program : programs) used |= CheckAgainst(given, *program, names);
    const bool the_games = given.CheckAgainst(rules);
    if (used) continue;
    if (!the_games) given.FailUnknown(std::move(names));
    diagnostics.insert({Severity::kWarning, {}, fmt::format("nothing that coreshot draws uses {}", given.FullName())});
  }
}

}  // namespace coreshot
