#include "base/file.h"
#include "base/json.h"
#include "image/png.h"
#include "tests/support/programs.h"
#include "tests/support/scenes.h"

namespace coreshot::test {
namespace {

class Batches : public testing::Test {
 protected:
  void Write(const Files& files) {
    for (const auto& [path, data] : files) WriteFile(folder / path, data);
  }
  std::string Written() {
    return Shell(folder, "cd out && find . -name '*.png' -o -name '*.json' | LC_ALL=C sort | tr '\\n' ' '").out;
  }
  std::string Thumbnail(const std::string& more = "") {
    return Shell(folder, "coreshot render in -o out --size 32 " + more).errors;
  }

  static std::string Schematic(const std::string& block) { return SpongeFile(2, {1, 1, 1}, {block}, {0}); }
  static std::string Region(const std::string& block) {
    return RegionFile({{{0, 0}, NbtFile(AnvilChunk({0, 0}, {AnvilSection(0, {block})}))}});
  }

  Scratch folder;
};

TEST_F(Batches, IconsGoToTheirNamespaceAndABadOneFailsAlone) {
  const Finished run = Shell(
      folder, "coreshot icons apple 'minecraft:stick[damage=1]' appel '../../x' --size 16 --sheet --index -o out");
  EXPECT_EQ(run.status, 2);
  EXPECT_THAT(run.errors, AllOf(HasSubstr("did you mean \"apple\""), HasSubstr("wrote 2 pictures to out, 2 failed")));
  EXPECT_EQ(Written(), "./index.json ./minecraft/apple.png ./minecraft/stick-damage-1.png ./sheet.png ");
  const Json second = Json::Parse(ReadFile(folder / "out/index.json"))["icons"].Items().at(1);
  EXPECT_EQ(
      DecodePng(ReadFile(folder / "out/sheet.png")).Crop(second["sheet_x"].Int(), second["sheet_y"].Int(), 16, 16),
      DecodePng(ReadFile(folder / ("out/" + second["file"].String()))));
}

TEST_F(Batches, IconsAreChosenByKindOrByWhatAPackChanges) {
  Write({{"pack/pack.mcmeta", R"({"pack": {}})"},
         {"pack/assets/my/items/gem.json", R"({"model": {"type": "model", "model": "item/apple"}})"}});
  ASSERT_EQ(Shell(folder, "coreshot icons --changed --pack pack --size 8 -o out").status, 0);
  EXPECT_EQ(Written(), "./my/gem.png ");
  ASSERT_EQ(Shell(folder, "coreshot icons --blocks --size 8 -o out").status, 0);
  EXPECT_THAT(Written(), AllOf(HasSubstr("/oak_stairs.png"), Not(HasSubstr("/apple.png"))));
  const Finished all = Shell(folder, "coreshot icons --all --size 8 -o out");
  EXPECT_THAT(all.errors, testing::StartsWith("wrote "));
  EXPECT_THAT(Written(), HasSubstr("/apple.png"));
}

TEST_F(Batches, AFolderIsSearchedAndEachViewIsDrawn) {
  Write({{"in/a.schem", Schematic("stone")},
         {"in/a.litematic", Schematic("dirt")},
         {"in/deep/upload", Schematic("sand")},
         {"in/deep/world/region/r.0.0.mca", Region("stone")},
         {"in/notes.txt", "hello"}});
  EXPECT_THAT(Thumbnail("--view iso,top"), HasSubstr("wrote 8 pictures"));
  EXPECT_EQ(Written(),
            "./a.litematic.iso.png ./a.litematic.top.png ./a.schem.iso.png ./a.schem.top.png ./deep/upload.iso.png "
            "./deep/upload.top.png ./deep/world.iso.png ./deep/world.top.png ");
}

TEST_F(Batches, ARerunSkipsOnlyWhatIsProvablyUpToDate) {
  Write({{"in/a.schem", Schematic("stone")},
         {"in/b.schem", Schematic("dirt")},
         {"in/world/region/r.0.0.mca", Region("stone")}});
  EXPECT_THAT(Thumbnail(), HasSubstr("wrote 3 pictures to out\n"));
  EXPECT_THAT(Thumbnail(), HasSubstr("wrote 0 pictures to out, 3 up to date"));
  for (const Files& change : {Files{{"in/a.schem", Schematic("sand")}},
                              {{"in/world/region/r.0.0.mca", Region("bricks")}},
                              {{"out/b.schem.png", "x"}}}) {
    Write(change);
    EXPECT_THAT(Thumbnail(), HasSubstr("wrote 1 picture to out, 2 up to date"));
  }
  EXPECT_THAT(Thumbnail("--force"), HasSubstr("wrote 3 pictures"));
  EXPECT_THAT(Thumbnail("--time 0"), HasSubstr("wrote 3 pictures"));
  Write({{"out/.coreshot-ledger", "damaged"}});
  EXPECT_THAT(Thumbnail("--time 0"), HasSubstr("wrote 3 pictures"));
}

TEST_F(Batches, EachPlaceGoesWithTheElementBeforeIt) {
  const Finished run = Shell(folder,
                             "coreshot render --block air --background black --size 40 -o out/a.png --text §cI --at "
                             "0,0 --sprite widget/button --at 20,20,9,9 --text §9I --at 10,0");
  ASSERT_EQ(run.status, 0) << run.errors;
  const Image image = DecodePng(ReadFile(folder / "out/a.png"));
  EXPECT_GT(image.At(0, 2).r, 240);
  EXPECT_GT(image.At(10, 2).b, 240);
  EXPECT_EQ(image.At(21, 21).g, 0xB0);
}

}  // namespace
}  // namespace coreshot::test
