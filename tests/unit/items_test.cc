#include <fmt/core.h>

#include "base/snbt.h"
#include "base/text.h"
#include "entity/item_list.h"
#include "entity/item_mesher.h"
#include "entity/text_mesher.h"
#include "game/box_model.h"
#include "tests/support/property.h"
#include "tests/support/scenes.h"

namespace coreshot::test {
namespace {

// A canvas over the default pack and one more.
struct Bench {
  explicit Bench(const Files& pack = {}, const std::string& version = "1.21.11")
      : resources(MakeResources(pack, version)), frame({.rules = &resources->rules(), .size = {1, 1}}) {}

  std::vector<EntityQuad> Quads() const {
    std::vector<EntityQuad> quads;
    for (const Batch* batch : canvas.list.InDrawOrder())
      quads.insert(quads.end(), batch->quads.begin(), batch->quads.end());
    return quads;
  }

  // The particle sprite of each of the item's models, which tells them apart.
  std::string Models(const std::string& item, DisplayContext context = DisplayContext::kGui) {
    std::string names;
    for (const ItemLayer& layer : resources->items().Resolve({ItemStack::Parse(item), context}, diagnostics)) {
      names += layer.model->baked.particle.value_or(ResourceId("missing")).Short();
    }
    return names;
  }

  std::shared_ptr<Resources> resources;
  Frame frame;
  Skins skins;
  Diagnostics diagnostics;
  Canvas canvas{*resources, frame, skins, diagnostics};
};

// A pack whose stick has that definition, in which A, B and C stand for models.
Files Defining(std::string definition) {
  Files files;
  for (const char letter : {'a', 'b', 'c'}) {
    files[fmt::format("models/{}.json", letter)] =
        fmt::format(R"({{"parent": "item/{}", "textures": {{"particle": "{}"}}}})",
                    letter == 'a'   ? "stick"
                    : letter == 'b' ? "apple"
                                    : "paper",
                    letter);
    for (std::size_t at = 0; (at = definition.find(static_cast<char>(letter - 32))) != std::string::npos;) {
      definition.replace(at, 1, fmt::format(R"({{"type": "model", "model": "{}"}})", letter));
    }
  }
  files["items/stick.json"] = R"({"model": )" + definition + "}";
  return files;
}

TEST(Snbt, ReadsWhatCommandsHave) {
  EXPECT_EQ(ParseSnbt(R"({a: 1b, 'b c': [I; 1, -2,], d: 1.5e1f, e: stone, f: "x\"\u00e9", g: true, h: 0x10})").Dump(),
            R"({"a":1,"b c":[1,-2],"d":15.0,"e":"stone","f":"x\"é","g":true,"h":16})");
  EXPECT_THAT(InputError([] { ParseSnbt("{a:1"); }), HasSubstr("expected"));
  EXPECT_THAT(InputError([] { ParseSnbt(std::string(100'000, '[')); }), HasSubstr("nested"));
}

TEST(Snbt, ReadsBackAnyText) {
  ForAll([](const std::string& text) {
    const Json json = Json::OfText(Printable(text));
    RC_ASSERT(ParseSnbt(json.Dump()) == json);
  });
}

TEST(Text, JavasSurrogatesBecomeOneCharacter) { EXPECT_EQ(FromModifiedUtf8("a\xed\xa0\xbd\xed\xb8\x80"), "a😀"); }

TEST(ItemStacks, AreWrittenAsInGive) {
  const ItemStack stack =
      ItemStack::Parse("diamond_sword[minecraft:damage=5, custom_model_data={floats:[3]}, !unbreakable] 2");
  EXPECT_EQ(stack.count, 2);
  EXPECT_EQ(stack.Damage(), 5);
  EXPECT_EQ(stack.CustomModelData("floats", 0).Number(), 3);
  EXPECT_EQ(ItemStack::Parse("stick{CustomModelData:7}").CustomModelData("floats", 0).Number(), 7);
  EXPECT_TRUE(ItemStack::Parse("stick[enchantments={sharpness:1}]").HasGlint());
  EXPECT_FALSE(ItemStack::Parse("nether_star[enchantment_glint_override=false]").HasGlint());
  EXPECT_THAT(InputError([] { ItemStack::Parse("stick[custom_model_dta=1]"); }),
              HasSubstr("did you mean \"custom_model_data\""));
}

TEST(ItemDefinitions, ARangeTakesTheHighestThresholdReached) {
  Bench bench(Defining(R"({"type": "range_dispatch", "property": "custom_model_data", "scale": 2, "fallback": A,
                           "entries": [{"threshold": 6, "model": C}, {"threshold": 2, "model": B}]})"));
  for (const auto& [value, model] : {std::pair(0.9, "a"), {1, "b"}, {2.9, "b"}, {3, "c"}}) {
    EXPECT_EQ(bench.Models(fmt::format("stick[custom_model_data={{floats:[{}]}}]", value)), model);
  }
  EXPECT_EQ(bench.Models("apple[item_model=stick]"), "a");
}

TEST(ItemDefinitions, SelectConditionAndCompositeNest) {
  Bench bench(
      Defining(R"({"type": "select", "property": "display_context", "fallback": A, "cases": [{"when": ["head", "gui"],
      "model": {"type": "condition", "property": "using_item", "on_false": B, "on_true": {"type": "composite", "models": [B, C]}}}]})"));
  EXPECT_EQ(bench.Models("stick", DisplayContext::kGround), "a");
  EXPECT_EQ(bench.Models("stick"), "b");
  EXPECT_EQ(bench.Models("stick[coreshot:state={using_item:true}]"), "bc");
}

TEST(ItemDefinitions, ComponentsAreMatchedHoweverTheyAreSpelt) {
  Bench bench(Defining(
      R"({"type": "select", "property": "component", "component": "custom_name", "cases": [{"when": "hi", "model": A}],
      "fallback": {"type": "condition", "property": "component", "predicate": "custom_data", "value": {"k": true}, "on_true": B, "on_false": C}})"));
  EXPECT_EQ(bench.Models("stick[custom_name={text:hi}]"), "a");
  EXPECT_EQ(bench.Models("stick[custom_data={k:1b,other:2}]"), "b");
  EXPECT_EQ(bench.Models("stick[custom_data={k:0b}]"), "c");
}

TEST(ItemOverrides, TheLastThatHoldsWinsButOnlyInOldVersions) {
  Files pack = Defining("C");
  pack["models/item/stick.json"] = R"({"textures": {"particle": "own"}, "overrides": [
      {"predicate": {"custom_model_data": 1}, "model": "a"}, {"predicate": {"custom_model_data": 2, "pulling": 1}, "model": "b"}]})";
  Bench old(pack, "1.21.3");
  EXPECT_EQ(old.Models("stick"), "own");
  EXPECT_EQ(old.Models("stick[custom_model_data=5]"), "a");
  EXPECT_EQ(old.Models("stick[custom_model_data=5,coreshot:state={pulling:1}]"), "b");
  EXPECT_EQ(Bench(pack, "1.21.4").Models("stick[custom_model_data=5]"), "c");
}

TEST(Items, FaultsAreNamed) {
  Bench bench({{"items/loop.json", R"({"model": {"type": "model", "model": "x"}})"},
               {"models/x.json", "{\n\"parent\": \"x\"}"},
               {"items/orphan.json", R"({"model": {"type": "model", "model": "y"}})"},
               {"models/y.json", "{\n\n\"parent\": \"nobody\"}"}});
  EXPECT_THAT(InputError([&] { bench.Models("aple"); }), HasSubstr("did you mean \"apple\""));
  EXPECT_EQ(bench.Models("loop"), "missing");
  bench.Models("orphan");
  EXPECT_THAT(Describe(bench.diagnostics), AllOf(HasSubstr("models/x.json:2: the model's parents form a loop"),
                                                 HasSubstr("models/y.json:3: model \"nobody\" not found")));
}

TEST(Items, AFlatOneHasAnEdgeWhereverItsTexelsEnd) {
  Image bar(16, 16);
  for (int x = 4; x < 7; ++x) bar.At(x, 2) = {255, 255, 255, 255};
  for (const auto& [version, edges] : {std::pair("1.21.10", 4), {"1.21.11", 8}}) {
    Bench bench({{"textures/item/stick.png", Png(bar)}}, version);
    AddItem(bench.canvas, ItemStack::Parse("stick"), DisplayContext::kNone, {});
    const std::vector<EntityQuad> quads = bench.Quads();
    ASSERT_EQ(quads.size(), 2 + edges);
    EXPECT_TRUE(Near(quads[2][0].position * 16.0F + 8.0F, {4, 14, 7.5}));  // the top edge comes after the two faces
    EXPECT_EQ(quads[2][0].normal[1], 127);
  }
}

TEST(Items, ChangedFollowsTexturesAndCases) {
  Files pack = Defining(R"({"type": "range_dispatch", "property": "custom_model_data", "fallback": A,
                            "entries": [{"threshold": 3, "model": B}, {"threshold": 4, "model": B}]})");
  pack["textures/block/bricks.png"] = pack["textures/entity/chest/normal.png"] = Png(Image(16, 16, {1, 2, 3, 255}));
  EXPECT_THAT(
      ChangedItems(Bench(pack).canvas, DisplayContext::kGui),
      ElementsAre("brick_slab", "brick_stairs", "bricks", "chest", "stick", "stick[custom_model_data={floats:[3]}]"));
}

// A shader that finds parts by gl_VertexID depends on all of this.
TEST(BoxModels, HaveTheGamesOrderOfPartsFacesAndCorners) {
  const auto rules = [](const char* version) { return *FindGameVersion(version)->rules; };
  const BoxModel& head = BoxModelNamed("humanoid_head", rules("1.21.8"));
  const auto normals = [](const BoxModel::Part& part) {
    std::vector<glm::vec3> found;
    found.reserve(part.faces.size());
    for (const BoxModel::Face& face : part.faces) found.push_back(face.normal);
    return found;
  };
  using V = glm::vec3;
  EXPECT_EQ(head.parts[1].name, "hat");
  EXPECT_EQ(normals(head.parts[0]),
            (std::vector{V(0, -1, 0), V(0, 1, 0), V(-1, 0, 0), V(0, 0, -1), V(1, 0, 0), V(0, 0, 1)}));
  EXPECT_EQ(normals(BoxModelNamed("humanoid_head", rules("1.19.2")).parts[0])[0], V(1, 0, 0));
  // The face is the 8x8 texels from 8,8, and its first corner is their top right.
  const QuadUvs& face = head.parts[0].faces[3].uvs;
  EXPECT_EQ(face, (QuadUvs{{{0.25, 0.125}, {0.125, 0.125}, {0.125, 0.25}, {0.25, 0.25}}}));
}

TEST(TextLayout, MeasuresAndBreaksLines) {
  Bench bench;  // its letters and its space are 4 wide
  const auto layout = [&](const std::string& snbt, float width) {
    const TextLayout text(bench.canvas, ParseSnbt(snbt), TextSyntax::kTags, width);
    std::vector<int> widths(text.lines());
    for (std::size_t line = 0; line < widths.size(); ++line) widths[line] = text.WidthOf(line);
    return widths;
  };
  EXPECT_THAT(layout("'ab cde'", 100), ElementsAre(24));
  EXPECT_THAT(layout("'ab cde'", 20), ElementsAre(8, 12));
  EXPECT_THAT(layout("'abcde'", 12), ElementsAre(12, 8));
  EXPECT_THAT(layout(R"([{text: "a\n", bold: true}, "bb"])", 100), ElementsAre(5, 10));
  EXPECT_THAT(layout("{translate: 'x %s', with: ['§lab']}", 100), ElementsAre(18));
}

TEST(Fonts, ProvidersGiveAdvancesAndPlaces) {
  Image sheet(8, 4);
  sheet.At(1, 0) = sheet.At(7, 3) = {255, 255, 255, 255};
  Bench bench({{"textures/f.png", Png(sheet)},
               {"font/own.json",
                R"({"providers": [{"type": "bitmap", "file": "f.png", "height": 8, "ascent": 5, "chars": ["ab"]}]})"},
               {"font/default.json",
                R"({"providers": [{"type": "space", "advances": {"b": -3}}, {"type": "reference", "id": "own"}]})"}});
  const auto find = [&](char32_t character) {
    return bench.resources->fonts().Find(ResourceId("default"), character, bench.diagnostics);
  };
  EXPECT_EQ(find('a').advance, 5);  // two texels of two pixels each, and one more
  EXPECT_EQ(find('a').top, 2);
  EXPECT_EQ(find('b').advance, -3);
  EXPECT_EQ(find('c').advance, 4);  // from the pack below
  EXPECT_EQ(Describe(bench.diagnostics), "");
  EXPECT_EQ(find(U'é').advance, 6);
  EXPECT_THAT(Describe(bench.diagnostics), HasSubstr("drawn as boxes"));
}

TEST(Skins, AnOldOneGetsItsLeftLimbs) {
  Image old(64, 32, {9, 9, 9, 255});
  old.At(4, 20) = {255, 0, 0, 255};  // the top left of the leg's front
  const Skin skin(old);
  EXPECT_EQ(skin.image.At(23, 52), (Rgba{255, 0, 0, 255}));
  EXPECT_EQ(skin.image.At(40, 8).a, 0);
  EXPECT_THAT(InputError([] { Skin(Image(32, 32)); }), HasSubstr("not 32x32"));
}

}  // namespace
}  // namespace coreshot::test
