#include "base/file.h"
#include "base/json.h"
#include "tests/support/programs.h"

namespace coreshot::test {
namespace {

TEST(CameraCommand, PrintsATableOrJson) {
  const Scratch folder;
  const std::string command =
      "coreshot camera --game 1.21.11 --in water --pos '/execute in minecraft:overworld run tp @s 1.25 2.00 3.00 450.0 "
      "0.0'";
  EXPECT_THAT(Shell(folder, command + " --point -5,3.62,3 | tr -s ' '").out,
              AllOf(HasSubstr("eye 1.25, 3.62, 3\n"), HasSubstr("yaw, pitch, roll 90, 0, 0\n"),
                    HasSubstr("Block Fog\n"), HasSubstr("a sphere -8 to 96\n"), HasSubstr("pixel 640, 360\n")));
  EXPECT_EQ(Json::Parse(Shell(folder, command + " --yaw 10 --json").out)["frame"]["decoded"]["yaw"].Number(), 10);
}

TEST(CameraCommand, ItsGlslCompiles) {
  const Scratch folder;
  for (const std::string version : {"1.18.2", "26.3"}) {
    const Finished run = Shell(folder, "coreshot camera --glsl --zoom 4 --point 1,2,3 --game " + version);
    WriteFile(folder / "a.glsl",
              run.out + "void mainImage(out vec4 color, vec2 at) { color = PROJ_MAT[3] + FOG_COLOR; }");
    EXPECT_EQ(Shell(folder, "coreshot render --sketch a.glsl --strict --size 4 -o a.png").errors, "wrote a.png\n");
  }
}

TEST(CameraCommand, PlotsEachPointInThreePanels) {
  const Scratch folder;
  // The panels reach 1.15 times as far as the fog's 128 blocks, and north is up.
  EXPECT_EQ(Shell(folder, "coreshot camera --point 73.6,0,-73.6 --plot a.svg").status, 0);
  EXPECT_THAT(ReadFile(folder / "a.svg"), AllOf(HasSubstr("cx='270.0' cy='90.0'"), HasSubstr("cx='90.0' cy='180.0'")));
  EXPECT_EQ(Shell(folder, "coreshot camera --set ProjMat=0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0 --plot a.svg").status, 0);
  EXPECT_THAT(ReadFile(folder / "a.svg"), Not(HasSubstr("nan")));
}

TEST(CameraCommand, RefusesBadNumbersByName) {
  const Scratch folder;
  for (const auto& [options, name] : {std::pair("--fov 0", "field of view"),
                                      {"--fov 180", "field of view"},
                                      {"--fov nan", "field of view"},
                                      {"--yaw nan", "yaw"},
                                      {"--roll inf", "roll"},
                                      {"--point 0,nan,0", "--point"},
                                      {"--size 0x10", "width"},
                                      {"--zoom 0", "zoom"},
                                      {"--set ProjMatt=1", "did you mean \"ProjMat\""},
                                      {"--set ProjMat=1", "16 numbers"},
                                      {"--plot house.schem", ".svg"}}) {
    const Finished run = Shell(folder, std::string("coreshot camera ") + options);
    EXPECT_EQ(run.status, 2) << options;
    EXPECT_THAT(run.errors, HasSubstr(name));
  }
}

TEST(RenderCommand, PrintsPixelsAndWritesExtraImages) {
  const Scratch folder;
  const Finished run = Shell(
      folder, "coreshot render --block stone --view south --size 32 --pixel 16,16 --depth --atlas blocks -o a.png");
  EXPECT_THAT(run.out, AllOf(HasSubstr("stone\n"), HasSubstr("south\n")));
  EXPECT_EQ(Shell(folder, "LC_ALL=C ls *.png").out, "a.atlas-blocks.png\na.depth.png\na.png\n");
}

}  // namespace
}  // namespace coreshot::test
