// Each tests/golden/NAME.textproto is a RenderRequest whose picture must be NAME.png. A function that has a path and
// no content is read from that folder. With CORESHOT_UPDATE_GOLDENS set, the pictures are rewritten and the tests fail.
#include <fmt/core.h>

#include "base/file.h"
#include "base/process.h"
#include "image/difference.h"
#include "image/png.h"
#include "tests/support/requests.h"

namespace coreshot::test {
namespace {

// Drivers round differently, and disagree about a few pixels on the edges of triangles.
constexpr int kRounding = 4;
constexpr double kShareOfEdgePixels = 0.002;
constexpr double kMeanDistance = 0.5;

std::vector<std::string> GoldenNames() {
  std::vector<std::string> names;
  for (const auto& entry : std::filesystem::directory_iterator(Source("tests/golden"))) {
    if (entry.path().extension() == ".textproto") names.push_back(entry.path().stem());
  }
  std::ranges::sort(names);
  return names;
}

class Golden : public testing::TestWithParam<std::string> {};

INSTANTIATE_TEST_SUITE_P(Scenes, Golden, testing::ValuesIn(GoldenNames()), [](const auto& name) { return name.param; });

TEST_P(Golden, IsUnchanged) {
  const std::filesystem::path folder = Source("tests/golden");
  Request request("output { width: 320 height: 180 } video { clouds: CLOUDS_FANCY }");
  request.With(ReadFile(folder / (GetParam() + ".textproto")));
  for (v1::File& function : *request.proto().mutable_scene()->mutable_functions()) {
    if (!function.has_text()) function.set_text(ReadFile(folder / function.path()));
  }
  const Result result = request.Draw();
  EXPECT_EQ(result.diagnostics, "");
  const std::filesystem::path golden = folder / (GetParam() + ".png");
  if (GetEnvironment("CORESHOT_UPDATE_GOLDENS")) {
    WriteFile(golden, result.response.png());
    FAIL() << "rewrote " << golden << ": look at it";
  }
  const Difference difference = Compare(DecodePng(ReadFile(golden)), result.image, kRounding);
  if (difference.share_over_threshold <= kShareOfEdgePixels && difference.mean <= kMeanDistance) return;
  WriteFile(GetParam() + ".actual.png", result.response.png());
  WriteFile(GetParam() + ".difference.png", Png(difference.picture));
  FAIL() << fmt::format(
      "{:.2f}% of pixels differ, by {:.2f} on average and by {} at {},{}; see {}.actual.png and .difference.png",
      100 * difference.share_over_threshold, difference.mean, difference.worst, difference.worst_x, difference.worst_y,
      std::filesystem::absolute(GetParam()).native());
}

}  // namespace
}  // namespace coreshot::test
