#include "entity/sign_mesher.h"

#include "entity/figures.h"
#include "entity/text_mesher.h"
#include "game/color.h"

namespace coreshot {
namespace {

struct Board {
  glm::dvec3 text_offset;
  double text_scale;
  int line_height;
  float line_width;
};
constexpr Board kStanding{{0, 1.0 / 3, 0.046666667}, 2.0 / 3, 10, 90};
constexpr Board kHanging{{0, -0.32, 0.073}, 0.9, 9, 60};

struct Side {
  std::vector<Json> lines;
  Json dye;
  bool glows = false;
};

void AddSide(Canvas& canvas, Side side, TextSyntax syntax, const Board& board, const Pose& face) {
  const Pose pose = face.Moved(board.text_offset).Scaled(glm::dvec3(1, -1, 1) * (board.text_scale / 64));
  const std::uint32_t bright = side.dye ? ReadDye(side.dye).text_color : 0;
  const glm::ivec3 dimmed = glm::dvec3(Channels255(bright)) * 0.4;
  const std::uint32_t dark =
      0xFF000000 | (side.glows && bright == 0 ? 0xF0EBCC : dimmed.r << 16 | dimmed.g << 8 | dimmed.b);
  const LightCoords ambient = canvas.light;
  if (side.glows) canvas.light = kFullLight;
  side.lines.resize(4);
  for (int row = 0; row < 4; ++row) {
    const TextLayout text(canvas, side.lines[row], syntax, board.line_width);
    const Pose corner = pose.Moved({-(text.WidthOf(0) / 2), (row - 2) * board.line_height, 0});
    for (int i = 0; side.glows && i < 9; ++i) {
      if (i != 4) text.AddLine(0, corner.Moved({(i / 3) - 1, (i % 3) - 1, 0}), {.color = dark, .one_color = true});
    }
    text.AddLine(0, corner, {RenderType::kTextOnSurface, side.glows ? 0xFF000000 | bright : dark});
  }
  canvas.light = ambient;
}

}  // namespace

double YawOf(const BlockState& state) {
  const std::optional<Direction> facing = ParseDirection(state.Get("facing"));
  return facing ? YawOf(*facing) : 22.5 * state.Number("rotation");
}

void AddSignBlock(Canvas& canvas, const BlockState& state, const Tags& tags, const Pose& block) {
  std::string_view wood = state.block.path();
  const auto strip = [&](std::string_view suffix) {
    const bool found = wood.ends_with(suffix);
    wood.remove_suffix(found ? suffix.size() : 0);
    return found;
  };
  strip("_sign");
  const bool hanging = strip("_hanging");
  const bool on_wall = strip("_wall");

  Pose pose = block.Moved({0.5, hanging ? 0.625 : 0.5, 0.5}).TurnedY(-YawOf(state));
  if (on_wall && !hanging) pose = pose.Moved({0, -0.3125, -0.4375});
  if (!canvas.resources.stack().BaseRules().bed_and_sign_models) {
    const std::string model = fmt::format("{}{}sign",
                                          on_wall                ? "wall_"
                                          : state.Is("attached") ? "attached_"
                                                                 : "",
                                          hanging ? "hanging_" : "");
    AddSign(canvas, pose.Scaled(glm::dvec3(1, -1, -1) * (hanging ? 1 : 2.0 / 3)), model, ResourceId(wood));
  }

  const Board& board = hanging ? kHanging : kStanding;
  for (const auto& [name, degrees] : {std::pair("front_text", 0), {"back_text", 180}}) {
    const Json side = tags[name];
    if (!side) continue;
    AddSide(canvas, {side["messages"].Items(), side["color"], side["has_glowing_text"].BoolOr(false)}, tags.text_syntax,
            board, pose.TurnedY(degrees));
  }
  if (tags["front_text"]) return;
  // Until 1.19.4.
  AddSide(
      canvas,
      {{tags["Text1"], tags["Text2"], tags["Text3"], tags["Text4"]}, tags["Color"], tags["GlowingText"].BoolOr(false)},
      TextSyntax::kJsonInString, board, pose);
}

}  // namespace coreshot
