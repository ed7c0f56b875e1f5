#include "pack/resources.h"

namespace coreshot {

Resources::Resources(std::shared_ptr<const PackStack> stack, const Generation& rules, int mipmap_levels)
    : stack_(std::move(stack)),
      rules_(rules),
      atlases_(*stack_, rules, mipmap_levels, diagnostics_),
      models_(*stack_, atlases_, rules),
      blocks_(*stack_, models_, rules),
      biomes_(*stack_, diagnostics_),
      items_(*stack_, rules, models_, biomes_),
      fonts_(*stack_) {}

}  // namespace coreshot
