#include "entity/gui_mesher.h"

#include "base/limits.h"
#include "base/text.h"
#include "entity/text_mesher.h"

namespace coreshot {
namespace {

// Along one axis: a stretch of the screen, and the fractions of the sprite that it shows.
struct Span {
  glm::vec2 screen;
  glm::vec2 sprite;
};

// Keeps both borders at their size, and tiles or stretches what is between them.
std::vector<Span> Slice(int length, int own, glm::ivec2 borders, bool stretch) {
  const auto span = [&](int from, int to, int source_from, int source_to) {
    return Span{{from, to}, glm::vec2(source_from, source_to) / static_cast<float>(own)};
  };
  if (length == own) return {span(0, length, 0, own)};
  borders = glm::clamp(borders, 0, std::min(length / 2, (own - 1) / 2));
  const int inner = own - borders[0] - borders[1];
  const int end = length - borders[1];
  std::vector<Span> spans = {span(0, borders[0], 0, borders[0]), span(end, length, own - borders[1], own)};
  if (stretch) spans.push_back(span(borders[0], end, borders[0], borders[0] + inner));
  for (int from = borders[0]; !stretch && from < end; from += inner) {
    const int piece = std::min(inner, end - from);
    spans.push_back(span(from, from + piece, borders[0], borders[0] + piece));
  }
  std::erase_if(spans, [](const Span& each) { return each.screen[0] == each.screen[1]; });
  return spans;
}

const Sprite& FindSprite(Canvas& canvas, const Atlas& atlas, const ResourceId& name) {
  if (const Sprite* const sprite = atlas.Find(name)) return *sprite;
  if (!canvas.resources.stack().HasClientJar()) FailForLackOfJar("the sprite " + name.Short());
  std::vector<std::string> known;
  for (const Sprite& each : atlas.sprites()) known.push_back(each.id().Short());
  FailInput("unknown GUI sprite \"{}\"{}", name.Short(), Suggest(name.path(), known));
}

void AddSprite(Canvas& canvas, const ResourceId& name, const GuiElement& element, glm::ivec2 screen_size) {
  const Atlas& atlas = canvas.resources.atlases().Get("gui", canvas.diagnostics);
  const Sprite& sprite = FindSprite(canvas, atlas, name);
  const Json scaling = sprite.metadata()["gui"]["scaling"];
  const glm::ivec2 own =
      glm::max(glm::ivec2(scaling["width"].IntOr(sprite.size().x), scaling["height"].IntOr(sprite.size().y)), 1);
  const glm::ivec2 size = element.size.value_or(own);
  const bool stretch = scaling["type"].StringOr("stretch") == "stretch" || scaling["stretch_inner"].BoolOr(false);
  const auto border = [&](std::string_view side) {
    return (scaling["border"].IsObject() ? scaling["border"][side] : scaling["border"]).IntOr(0);
  };
  const std::vector<Span> columns = Slice(size.x, own.x, {border("left"), border("right")}, stretch);
  const std::vector<Span> rows = Slice(size.y, own.y, {border("top"), border("bottom")}, stretch);
  if (columns.size() * rows.size() > limits::kEntities)
    FailInput("the sprite would have more than {} tiles", limits::kEntities);

  const Pose corner = Pose().Moved({element.corner.value_or((screen_size - size) / 2), 0});
  for (const auto& [y, v] : rows) {
    for (const auto& [x, u] : columns) {
      canvas.AddQuad({RenderType::kGuiSprite, {&atlas, &sprite}}, corner,
                     {{{x[0], y[0], 0}, {x[0], y[1], 0}, {x[1], y[1], 0}, {x[1], y[0], 0}}},
                     {{{u[0], v[0]}, {u[0], v[1]}, {u[1], v[1]}, {u[1], v[0]}}});
    }
  }
}

}  // namespace

void AddGuiElement(Canvas& canvas, const GuiElement& element, glm::ivec2 screen_size) {
  if (const auto* const sprite = std::get_if<ResourceId>(&element.content)) {
    AddSprite(canvas, *sprite, element, screen_size);
    return;
  }
  constexpr int kLineHeight = 9;
  const TextLayout text(canvas, std::get<Json>(element.content), TextSyntax::kTags);
  const glm::ivec2 corner =
      element.corner.value_or((screen_size - glm::ivec2(text.Width(), text.lines() * kLineHeight)) / 2);
  const TextPaint paint{
      .type = RenderType::kGuiText, .shadow = true, .shadow_depth = canvas.rules().gui.icons_off_screen ? 0 : 0.03};
  for (std::size_t line = 0; line < text.lines(); ++line) {
    text.AddLine(line, Pose().Moved({corner.x, corner.y + (static_cast<double>(line) * kLineHeight), 0}), paint);
  }
}

}  // namespace coreshot
