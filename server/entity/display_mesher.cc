#include "entity/display_mesher.h"

#include "entity/block_entity_mesher.h"
#include "entity/item_mesher.h"
#include "entity/text_mesher.h"
#include "game/block_groups.h"
#include "game/color.h"
#include "world/palette.h"

namespace coreshot {
namespace {

constexpr double kTextPixel = 0.025;
constexpr std::uint32_t kDefaultBackground = 0x40000000;

Pose Billboard(const Pose& origin, const Json& mode, Heading own, Heading camera) {
  const std::string name = mode.StringOr("fixed");
  if (!groups::Contains("fixed vertical horizontal center", name))
    mode.Expected("fixed, vertical, horizontal or center");
  const bool turns = name == "vertical" || name == "center";
  const bool tilts = name == "horizontal" || name == "center";
  return origin.TurnedY(turns ? 180 - camera.yaw_degrees : -own.yaw_degrees)
      .TurnedX(tilts ? -camera.pitch_degrees : own.pitch_degrees);
}

void AddBackground(Canvas& canvas, const Pose& corner, glm::vec2 size, RenderType type, std::uint32_t color) {
  if (color >> 24 == 0) return;
  canvas.AddQuad({type, {}, color}, corner, {{{-1, -1, 0}, {-1, size.y, 0}, {size.x, size.y, 0}, {size.x, -1, 0}}}, {});
}

void AddTextDisplay(Canvas& canvas, const Tags& tags, const Pose& pose) {
  using enum RenderType;
  constexpr int kLineHeight = 10;
  const TextLayout text(canvas, tags["text"], tags.text_syntax, static_cast<float>(tags["line_width"].NumberOr(200)));
  const glm::dvec2 size(text.Width(), (text.lines() * kLineHeight) - 1);
  const Pose corner = pose.Scaled(glm::dvec3(1, -1, 1) * kTextPixel).Moved({1 - (size.x / 2), -size.y, 0});
  const bool see_through = tags["see_through"].BoolOr(false);
  const bool own_background = tags["background"] && !tags["default_background"].BoolOr(false);
  AddBackground(canvas, corner, size, see_through ? kSeeThroughBackground : kTextBackground,
                own_background ? ReadColor(tags["background"]) : kDefaultBackground);

  const std::string alignment = tags["alignment"].StringOr("center");
  const double share = alignment == "left" ? 0 : alignment == "right" ? 1 : 0.5;
  const std::uint32_t opacity = tags["text_opacity"].IntOr(-1) & 255;
  const TextPaint paint{see_through ? kSeeThroughText : kTextOnSurface, opacity << 24 | 0xFFFFFF,
                        tags["shadow"].BoolOr(false)};
  for (std::size_t line = 0; line < text.lines(); ++line) {
    text.AddLine(line, corner.Moved({share * (size.x - text.WidthOf(line)), line * kLineHeight, 0}), paint);
  }
}

std::uint32_t TintWithoutBiome(const Canvas& canvas, const BlockFacts& facts) {
  const EnumArray<Tint, std::uint32_t, 5> tints = {canvas.resources.biomes().GrassColor(0.5, 1), 0x48B518, 0x5C3C32,
                                                   0xFFFFFF, facts.fixed_tint};
  return 0xFF000000 | tints[facts.tint];
}

}  // namespace

BlockState ReadBlockState(const Json& json, const BlockLibrary& blocks) {
  if (!json.IsObject()) return ParseTypedBlock(json.StringOr("air"), blocks);
  BlockState state{ResourceId(json["Name"].StringOr(json["id"].StringOr("air")))};
  for (const auto& [name, value] : json[json["Properties"] ? "Properties" : "properties"].Members())
    state.properties[name] = value.String();
  // The game ignores a property that the block does not have.
  BlockState complete = state;
  return ParseTypedBlock((CompleteState(complete).empty() ? state : complete).Text(), blocks);
}

void AddLooseBlock(Canvas& canvas, const BlockState& state, const Pose& block, std::optional<RenderType> type) {
  const Block& shown = canvas.resources.blocks().Get(state);
  canvas.diagnostics.insert(shown.diagnostics.begin(), shown.diagnostics.end());
  if (shown.lacks_model && shown.facts.drawing != Drawing::kBlockEntity) {
    if (!canvas.resources.stack().HasClientJar()) FailForLackOfJar(state.block.Short());
    canvas.diagnostics.insert({Severity::kWarning, {}, fmt::format("no pack has a model for {}", state.block.Short())});
  }
  const std::uint32_t tint = TintWithoutBiome(canvas, shown.facts);
  for (const BakedModel* model : shown.ModelsAt({0, 0, 0}, canvas.rules().variants)) {
    canvas.AddBaked(*model, block, [&](const BakedQuad& quad) {
      const bool translucent =
          shown.facts.layer ? shown.facts.layer == Layer::kTranslucent : quad.transparency == Transparency::kPartial;
      const bool tinted = quad.tint_index >= (shown.facts.first_tint_is_white ? 1 : 0);
      return Material{
          type.value_or(translucent ? RenderType::kTranslucentBlock : RenderType::kCutout), {}, tinted ? tint : kWhite};
    });
  }
  if (shown.facts.drawing == Drawing::kBlockEntity) AddBlockEntity(canvas, {state}, block);
}

void AddDisplay(Canvas& canvas, const Entity& entity, const Pose& origin) {
  const Tags& tags = entity.tags;
  if (const Json light = tags["brightness"]) {
    canvas.light = 16 * glm::clamp(glm::ivec2(light["block"].IntOr(0), light["sky"].IntOr(0)), 0, 15);
  }
  const Pose pose = Billboard(origin, tags["billboard"], entity.heading, canvas.frame.camera.heading)
                        .Then(ReadTransformation(tags["transformation"]));
  const std::string type = entity.type.Short();
  if (type == "text_display") {
    AddTextDisplay(canvas, tags, pose);
  } else if (type == "block_display") {
    AddLooseBlock(canvas, ReadBlockState(tags["block_state"], canvas.resources.blocks()), pose);
  } else if (const std::optional<ItemStack>& stack = entity.items[Slot::kMainHand]) {
    const std::optional<DisplayContext> context = ParseDisplayContext(tags["item_display"].StringOr("none"));
    if (!context) tags["item_display"].Expected("a display context such as gui, fixed or head");
    AddItem(canvas, *stack, *context, pose.TurnedY(180));
  }
}

void AddNameTag(Canvas& canvas, const Entity& entity, const Pose& origin, double height) {
  if (!entity.tags["CustomName"] || !entity.tags["CustomNameVisible"].BoolOr(false)) return;
  const TextLayout text(canvas, entity.tags["CustomName"], entity.tags.text_syntax);
  const Heading camera = canvas.frame.camera.heading;
  const Pose facing =
      origin.Moved({0, height + 0.5, 0}).TurnedY(180 - camera.yaw_degrees).TurnedX(-camera.pitch_degrees);
  const Pose corner = facing.Scaled(glm::dvec3(1, -1, 1) * kTextPixel).Moved({-text.WidthOf(0) / 2.0, 0, 0});
  AddBackground(canvas, corner, {text.WidthOf(0), 9}, RenderType::kTextBackground, kDefaultBackground);
  text.AddLine(0, corner, {RenderType::kTextOnSurface});
}

}  // namespace coreshot
