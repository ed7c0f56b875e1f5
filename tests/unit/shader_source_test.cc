#include "base/text.h"
#include "gl/driver_log.h"
#include "pack/glsl_tokens.h"
#include "pack/shader_imports.h"
#include "tests/support/scenes.h"

namespace coreshot::test {
namespace {

ShaderSource Load(const Files& files, const Defines& defines = {}, ShaderDialect dialect = ShaderDialect::kOpenGl) {
  const auto stack = MakeStack({files});
  const std::string path = "assets/minecraft/shaders/core/top.fsh";
  Diagnostics diagnostics;
  return LoadShader(*stack, *stack->Find(path), path, defines, dialect, diagnostics);
}

std::string Squeezed(const ShaderSource& source) {
  return ListSome(
      [&] {
        const auto words = Words(source.text());
        return std::vector<std::string>(words.begin(), words.end());
      }(),
      100);
}

std::string OriginOf(const ShaderSource& source, std::string_view text) {
  const Location where = source.OriginOf(std::string_view(source.text()).substr(source.text().find(text)));
  return fmt::format("{}:{}", where.file.substr(where.file.rfind('/') + 1), where.line);
}

TEST(Imports, EachLineKeepsItsOrigin) {
  const ShaderSource source =
      Load({{"shaders/core/top.fsh", "#version 150\r\nbefore\r\n#moj_import <a.glsl>\r\nafter"},
            {"shaders/include/a.glsl", "#version 330\n#moj_import <other:b.glsl>\n#line 90\ninside"},
            {"assets/other/shaders/include/b.glsl", "\n\ndeep"}},
           {{"CUT", "0.5"}});
  EXPECT_EQ(Squeezed(source), "#version, 330, #define, CUT, 0.5, before, deep, inside, after");
  EXPECT_EQ(OriginOf(source, "before"), "top.fsh:2");
  EXPECT_EQ(OriginOf(source, "deep"), "b.glsl:3");
  EXPECT_EQ(OriginOf(source, "inside"), "a.glsl:4");
  EXPECT_EQ(OriginOf(source, "after"), "top.fsh:4");
}

TEST(Imports, AFileIsInsertedOnceEvenFromADeadBranch) {
  const ShaderSource source =
      Load({{"shaders/core/top.fsh", "x\n#if 0\n#moj_import <a.glsl>\n#endif\n#moj_import <minecraft:a.glsl>\n"},
            {"shaders/include/a.glsl", "#moj_import <a.glsl>\na"}});
  EXPECT_EQ(Squeezed(source), "x, #if, 0, a, #endif");
}

TEST(Imports, CommentsHideThemButMaySitInsideThem) {
  const ShaderSource source =
      Load({{"shaders/core/top.fsh", "x\n// #moj_import <none.glsl>\n #/**/moj_import /**/ <a.glsl>\n"},
            {"shaders/include/a.glsl", "found"}});
  EXPECT_THAT(source.text(), HasSubstr("found"));
}

TEST(Imports, QuotesAreRelativeToTheTopShader) {
  const ShaderSource source = Load({{"shaders/core/top.fsh", "x\n#moj_import \"../lib/a.glsl\"\n#moj_import <c.glsl>"},
                                    {"shaders/lib/a.glsl", "#moj_import \"b.glsl\""},
                                    {"shaders/lib/b.glsl", "beside_a"},
                                    {"shaders/include/c.glsl", "#moj_import \"d.glsl\""},
                                    {"shaders/include/d.glsl", "wrong"},
                                    {"shaders/core/d.glsl", "beside_top"}});
  EXPECT_EQ(Squeezed(source), "x, beside_a, beside_top");
}

TEST(Imports, VulkanIncludesAreLeftToThePreprocessor) {
  const ShaderSource source =
      Load({{"shaders/core/top.fsh", "x\n#include <minecraft:a.glsl>\n#include <a.glsl>\n#include <none.glsl>"},
            {"shaders/include/a.glsl", "gl_VertexIndex"}},
           {}, ShaderDialect::kVulkan);
  EXPECT_THAT(Squeezed(source), HasSubstr("gl_VertexID, gl_VertexID, #error, none.glsl, not, found"));
}

TEST(GlslTokens, NumbersAndCommentsAreWhole) {
  std::vector<std::string_view> texts;
  for (const GlslToken& token : TokenizeGlsl("a1f=1f+.5e-3f-0x1e+2; /* 2f */ v.x // 3f")) texts.push_back(token.text);
  EXPECT_THAT(texts, ElementsAre("a1f", "=", "1f", "+", ".5e-3f", "-", "0x1e", "+", "2", ";", "v", ".", "x"));
}

TEST(DriverLog, ReadsMesaAndNvidia) {
  EXPECT_THAT(ParseDriverLog("0:3(1): warning: unused\n0:12(5): error: bad\n0:7(1): preprocessor error: #error x\n"),
              ElementsAre(DriverError{12, "bad"}, DriverError{7, "#error x"}));
  EXPECT_THAT(ParseDriverLog("0(9) : warning C7050: maybe\n0(12) : error C1008: undefined variable \"x\"\n"),
              ElementsAre(DriverError{12, "undefined variable \"x\""}));
  EXPECT_THAT(ParseDriverLog("something else\n"), ElementsAre(DriverError{0, "something else"}));
}

}  // namespace
}  // namespace coreshot::test
