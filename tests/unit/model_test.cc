#include "tests/support/scenes.h"

namespace coreshot::test {
namespace {

// The block test:thing, with one model.
class ModelTest : public testing::Test {
 protected:
  const Block& Load(const std::string& model, const std::string& pose = "", Files more = {}) {
    more.emplace("assets/test/blockstates/thing.json", R"({"variants": {"": {"model": "test:thing")" + pose + "}}}");
    more.emplace("assets/test/models/thing.json", model);
    resources_ = MakeResources(more);
    return resources_->blocks().Get(BlockState::Parse("test:thing"));
  }

  BakedQuad OnlyQuad(const std::string& element, const std::string& pose = "") {
    const Block& block = Load(R"({"textures": {"a": "block/stone"}, "elements": [{)" + element + "}]}", pose);
    EXPECT_EQ(Describe(block.diagnostics), "");
    return block.parts.at(0).at(0).model->never_culled.at(0);
  }

  // In sixteenths of the sprite.
  [[nodiscard]] std::vector<glm::ivec2> Uvs(const BakedQuad& quad) const {
    const Atlas& atlas = resources_->atlas();
    std::vector<glm::ivec2> uvs;
    uvs.reserve(4);
    for (const glm::vec2 uv : quad.uvs) {
      uvs.push_back(glm::ivec2(glm::round(uv * glm::vec2(atlas.size()))) -
                    atlas.Find(ResourceId("block/stone"))->origin());
    }
    return uvs;
  }

 private:
  std::shared_ptr<Resources> resources_;
};

using Uv = glm::ivec2;

TEST_F(ModelTest, CornersAndDefaultUvsAreInTheGamesOrder) {
  struct Row {
    const char* side;
    std::array<glm::vec3, 4> corners;
    Uv first_uv;
    Uv third_uv;
  };
  for (const Row& row :
       std::vector<Row>{{"down", {{{1, 2, 12}, {1, 2, 3}, {10, 2, 3}, {10, 2, 12}}}, {1, 4}, {10, 13}},
                        {"up", {{{1, 11, 3}, {1, 11, 12}, {10, 11, 12}, {10, 11, 3}}}, {1, 3}, {10, 12}},
                        {"north", {{{10, 11, 3}, {10, 2, 3}, {1, 2, 3}, {1, 11, 3}}}, {6, 5}, {15, 14}},
                        {"south", {{{1, 11, 12}, {1, 2, 12}, {10, 2, 12}, {10, 11, 12}}}, {1, 5}, {10, 14}},
                        {"west", {{{1, 11, 3}, {1, 2, 3}, {1, 2, 12}, {1, 11, 12}}}, {3, 5}, {12, 14}},
                        {"east", {{{10, 11, 12}, {10, 2, 12}, {10, 2, 3}, {10, 11, 3}}}, {4, 5}, {13, 14}}}) {
    const BakedQuad quad =
        OnlyQuad(fmt::format(R"("from": [1,2,3], "to": [10,11,12], "faces": {{"{}": {{"texture": "#a"}}}})", row.side));
    for (int i = 0; i < 4; ++i) EXPECT_TRUE(Near(quad.positions[i] * 16.0F, row.corners[i])) << row.side << i;
    EXPECT_THAT(Uvs(quad), ElementsAre(row.first_uv, Uv(row.first_uv.x, row.third_uv.y), row.third_uv, testing::_))
        << row.side;
  }
}

constexpr const char* kNorthHalfTop = R"("from": [0,0,0], "to": [16,16,8], "faces": {"up": {"texture": "#a"}})";

TEST_F(ModelTest, ATurnedFaceKeepsTheWorldsCornerOrder) {
  const BakedQuad quad = OnlyQuad(kNorthHalfTop, R"(, "y": 90)");  // now the east half
  EXPECT_TRUE(Near(quad.positions[0], {0.5, 1, 0}));
  EXPECT_THAT(Uvs(quad), ElementsAre(Uv(0, 8), Uv(16, 8), Uv(16, 0), Uv(0, 0)));
}

TEST_F(ModelTest, UvLockKeepsTheTextureStill) {
  EXPECT_THAT(Uvs(OnlyQuad(kNorthHalfTop, R"(, "y": 90, "uvlock": true)")),
              ElementsAre(Uv(8, 0), Uv(8, 16), Uv(16, 16), Uv(16, 0)));
  // Upside down, it is the south half of the bottom.
  const BakedQuad quad = OnlyQuad(kNorthHalfTop, R"(, "x": 180, "uvlock": true)");
  EXPECT_EQ(quad.direction, Direction::kDown);
  EXPECT_THAT(Uvs(quad), ElementsAre(Uv(0, 0), Uv(0, 8), Uv(16, 8), Uv(16, 0)));
}

TEST_F(ModelTest, FaceRotationShiftsTheUvs) {
  EXPECT_THAT(Uvs(OnlyQuad(R"("from": [0,0,0], "to": [16,16,16], "faces": {"up": {"texture": "#a", "rotation": 90}})")),
              ElementsAre(Uv(0, 16), Uv(16, 16), Uv(16, 0), Uv(0, 0)));
}

TEST_F(ModelTest, RescaleReachesTheCorners) {
  const BakedQuad quad = OnlyQuad(R"("from": [0,0,8], "to": [16,16,8], "faces": {"south": {"texture": "#a"}},
      "rotation": {"origin": [8,8,8], "axis": "y", "angle": 45, "rescale": true})");
  EXPECT_TRUE(Near(quad.positions[0], {0, 1, 1}));
  EXPECT_TRUE(Near(quad.positions[2], {1, 0, 0}));
}

TEST_F(ModelTest, SeveralAxesTurnXFirst) {
  const BakedQuad quad = OnlyQuad(R"("from": [0,0,0], "to": [16,16,16], "faces": {"up": {"texture": "#a"}},
      "rotation": {"origin": [8,8,8], "x": 90, "y": 90})");  // up to south, south to east
  EXPECT_EQ(quad.direction, Direction::kEast);
}

TEST_F(ModelTest, AFaceAMillionthWideSurvives) {
  const BakedQuad quad =
      OnlyQuad(R"("from": [8,0,8], "to": [8.000001,0.000001,8.000001], "faces": {"north": {"texture": "#a"}})");
  EXPECT_EQ(quad.direction, Direction::kNorth);
  EXPECT_GT(quad.positions[0].x, quad.positions[2].x);
}

TEST_F(ModelTest, AnUnknownBlockTakesItsShapeFromItsModel) {
  EXPECT_EQ(Load(R"({"parent": "block/cube_all", "textures": {"all": "block/stone"}})").facts.opacity, 15);
  EXPECT_EQ(Load(R"({"parent": "block/cube_all", "textures": {"all": "block/glass"}})").facts.opacity, 0);
}

TEST_F(ModelTest, FaultsPointIntoTheAuthorsFile) {
  const auto faults = [&](const std::string& model) {
    const Block& block = Load(model, "", {{"textures/entity/x.png", Png(Image(16, 16))}});
    EXPECT_TRUE(block.has_quads);
    return Describe(block.diagnostics);
  };
  EXPECT_EQ(faults("{\n\"parent\": \"block/bse\"}"),
            "assets/test/models/thing.json:2: model \"block/bse\" not found\n");
  EXPECT_THAT(faults("{\n\n\"parent\" \"x\"}"), HasSubstr("thing.json:3: invalid JSON"));
  EXPECT_THAT(faults(R"({"parent": "test:thing"})"), HasSubstr("loop"));
  EXPECT_THAT(faults(R"({"parent": "block/cube_all"})"), HasSubstr("\"#all\" has no texture"));
  EXPECT_THAT(faults("{\"parent\": \"block/cube_all\",\n\"textures\": {\"all\": \"entity/x\"}}"),
              HasSubstr("thing.json:2: texture \"entity/x\" is not in the block atlas"));
}

TEST(Blockstates, MultipartConditionsCombine) {
  const BlockstateFile file(Json::Parse(R"({"multipart": [{"apply": {"model": "always"}},
      {"when": {"a": "1|2", "b": true}, "apply": {"model": "both"}},
      {"when": {"OR": [{"a": "!1"}, {"AND": [{"b": "false"}]}]}, "apply": {"model": "either"}}]})"));
  const auto models = [&](const char* state) {
    std::string names;
    const BlockstateFile::Selection selection =
        file.Select(BlockState::Parse(state)).value_or(BlockstateFile::Selection());
    for (const ModelOptions* part : selection.parts) names += part->front().model.Short() + " ";
    return names;
  };
  EXPECT_EQ(models("x[a=1,b=true]"), "always both ");
  EXPECT_EQ(models("x[a=2,b=true]"), "always both either ");
  EXPECT_EQ(models("x[a=1,b=false]"), "always either ");
}

TEST(Blockstates, WeightsAreWalkedByPosition) {
  const auto resources = MakeResources({{"blockstates/stone.json", R"({"variants": {"": [
      {"model": "block/dirt"}, {"model": "block/sand"}, {"model": "block/gravel", "weight": 2}]}})"}});
  const Block& block = resources->blocks().Get(BlockState::Parse("stone"));
  const auto at = [&](glm::ivec3 position) { return block.ModelsAt(position, VariantChoice::kBoundedInt).front(); };
  // nextInt(4) is 0, 1 and 2 at these.
  EXPECT_EQ(at({1000, 64, -1000}), block.parts[0][0].model);
  EXPECT_EQ(at({1, 64, 1}), block.parts[0][1].model);
  EXPECT_EQ(at({0, 0, 0}), block.parts[0][2].model);
}

TEST(Blockstates, ABrokenFileLeavesThePackBelow) {
  const auto resources = MakeResources({{"blockstates/stone.json", "{"}});
  const Block& block = resources->blocks().Get(BlockState::Parse("stone"));
  EXPECT_FALSE(block.lacks_model);
  EXPECT_THAT(Describe(block.diagnostics), HasSubstr("blockstates/stone.json:1: invalid JSON"));
}

}  // namespace
}  // namespace coreshot::test
