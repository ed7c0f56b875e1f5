#pragma once

#include <gtest/gtest.h>
#include <rapidcheck.h>

#include <cstdlib>

namespace coreshot::test {

// Checks a property on 100 cases from a fixed seed. RC_PARAMS in the environment chooses others.
template <typename Property>
void ForAll(const Property& property) {
  setenv("RC_PARAMS", "seed=1", /*replace=*/0);
  EXPECT_TRUE(rc::check(property));
}

// From `least` to `most`, evenly.
inline int AnyInt(int least, int most) { return *rc::gen::resize(100, rc::gen::inRange(least, most + 1)); }

}  // namespace coreshot::test
