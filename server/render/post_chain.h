#pragma once

#include <map>
#include <string>
#include <vector>

#include "pack/post_effect.h"
#include "render/painter.h"

namespace coreshot {

// The game's targets that a chain may name.
using OutsideTargets = std::map<std::string_view, const RenderTarget*>;

// A post effect with its programs and its own targets, for the frames of one request.
class PostChain {
 public:
  PostChain(PostEffect effect, ProgramSet& programs, const FrameSetup& setup);

  void Run(const Painter& painter, const OutsideTargets& outside);

 private:
  void RunPass(const Painter& painter, const PostEffect::Pass& pass, const LoadedProgram& program,
               const OutsideTargets& outside) const;
  [[nodiscard]] const RenderTarget& Find(const std::string& name, const OutsideTargets& outside) const;

  PostEffect effect_;
  std::vector<LoadedProgram> programs_;
  std::map<std::string, RenderTarget> targets_;
  RenderTarget nothing_drawn_;  // stands in for the depth of the chain's own targets, which no pass writes
  bool has_run_ = false;
};

}  // namespace coreshot
