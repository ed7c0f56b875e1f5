#pragma once

#include <limits>

#include "entity/canvas.h"
#include "game/text_component.h"

namespace coreshot {

struct TextPaint {
  RenderType type = RenderType::kText;
  std::uint32_t color = kWhite;  // 0xAARRGGBB, for text without a colour of its own
  bool shadow = false;
  double shadow_depth = 0.03;  // how far the text stands in front of it
  bool one_color = false;      // whatever the text says
};

// A text component in lines. Lengths are in the pixels of a GUI at scale 1, with y down.
class TextLayout {
 public:
  // Breaks lines at spaces where it can.
  TextLayout(Canvas& canvas, const Json& component, TextSyntax syntax,
             float most_width = std::numeric_limits<float>::max());
  TextLayout(const TextLayout&) = delete;

  [[nodiscard]] std::size_t lines() const { return lines_.size(); }  // at least 1
  [[nodiscard]] int WidthOf(std::size_t line) const;
  [[nodiscard]] int Width() const;

  // With its top left corner at `pose`.
  void AddLine(std::size_t line, const Pose& pose, const TextPaint& paint) const;

 private:
  struct Letter {
    char32_t character;
    const TextStyle* style;
    const Glyph* glyph;

    [[nodiscard]] float Advance() const { return glyph->advance + (style->bold ? 1.0F : 0.0F); }
  };

  [[nodiscard]] Letter LetterFor(char32_t character, const TextStyle& style, std::size_t index) const;
  void AddLetter(const Letter& letter, bool is_first, const Pose& pose, RenderType type, std::uint32_t color) const;

  Canvas& canvas_;
  StyledText runs_;
  std::vector<std::vector<Letter>> lines_{1};
};

}  // namespace coreshot
