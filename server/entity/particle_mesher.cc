#include "entity/particle_mesher.h"

#include "base/text.h"
#include "entity/display_mesher.h"
#include "game/color.h"
#include "game/facts.h"
#include "pack/texture_file.h"

namespace coreshot {
namespace {

// The sprite of the model that a block or an item breaks into.
Surface Fragment(Canvas& canvas, const Particle& particle) {
  Resources& resources = canvas.resources;
  ResourceId sprite(kMissingTexture);
  if (const std::optional<ItemStack> stack = ItemStack::Read(particle.options["item"])) {
    const std::vector<ItemLayer> layers =
        resources.items().Resolve({*stack, DisplayContext::kGround}, canvas.diagnostics);
    if (!layers.empty()) sprite = layers.front().model->baked.particle.value_or(sprite);
  } else if (const Block& block =
                 resources.blocks().Get(ReadBlockState(particle.options["block_state"], resources.blocks()));
             !block.parts.empty()) {
    sprite = block.parts.front().front().model->particle.value_or(sprite);
  }
  const Atlas* const items = resources.atlases().Items(canvas.diagnostics);
  return canvas.FromAtlas(items != nullptr && items->Find(sprite) != nullptr ? "items" : "blocks", sprite.text());
}

Surface OwnSprite(Canvas& canvas, const ResourceId& type) {
  const PackStack& stack = canvas.resources.stack();
  const PackFile* const file = stack.Find(type.AssetPath("particles/", ".json"));
  if (file == nullptr) {
    if (!stack.HasClientJar()) FailForLackOfJar("the particle " + type.Short());
    std::vector<std::string> known;
    for (const ResourceId& each : stack.List("particles/", ".json")) known.push_back(each.Short());
    FailInput("no pack has sprites for the particle \"{}\"{}", type.Short(), Suggest(type.path(), known));
  }
  const Atlas& atlas = canvas.resources.atlases().Get("particles", canvas.diagnostics);
  const Sprite* sprite = &atlas.missing();
  file->Try(canvas.diagnostics, [&] {
    const std::vector<Json> names = file->ReadJson()["textures"].Items();
    const Sprite* const found =
        names.empty() ? nullptr : atlas.Find(ResourceId(names[(names.size() - 1) / 2].String()));
    if (found == nullptr) FailInput("the particle's texture is not in the particle atlas");
    sprite = found;
  });
  return {&atlas, sprite};
}

}  // namespace

void AddParticle(Canvas& canvas, const Particle& particle, const Pose& origin) {
  const std::string name = particle.type.Short();
  const Json look = FindByGroup(Facts("particles"), name);
  const Json& options = particle.options;
  const bool is_fragment = name != "falling_dust" && (options["block_state"] || options["item"]);
  const Json color = options["color"]        ? options["color"]
                     : options["from_color"] ? options["from_color"]
                                             : look["color"];
  const Material material{
      is_fragment || look["translucent"].BoolOr(false) ? RenderType::kTranslucentParticle : RenderType::kParticle,
      is_fragment ? Fragment(canvas, particle) : OwnSprite(canvas, particle.type),
      color ? 0xFF000000 | ReadColor(color) : kWhite};
  if (look["glows"].BoolOr(false)) canvas.light.x = kFullLight.x;

  const Heading camera = canvas.frame.camera.heading;
  const Pose facing = origin.TurnedY(180 - camera.yaw_degrees).TurnedX(-camera.pitch_degrees);
  const float part = is_fragment && name != "block_marker" ? 0.25F : 1;
  canvas.AddQuad(material, facing.Scaled(look["size"].NumberOr(0.1) * options["scale"].NumberOr(1)),
                 {{{1, -1, 0}, {1, 1, 0}, {-1, 1, 0}, {-1, -1, 0}}}, {{{part, part}, {part, 0}, {0, 0}, {0, part}}});
}

}  // namespace coreshot
