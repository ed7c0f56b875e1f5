#include "entity/scene_mesher.h"

#include "base/text.h"
#include "entity/block_entity_mesher.h"
#include "entity/decoration_mesher.h"
#include "entity/display_mesher.h"
#include "entity/humanoid_mesher.h"
#include "entity/particle_mesher.h"
#include "entity/weather_mesher.h"
#include "game/block_groups.h"

namespace coreshot {
namespace {

struct Kind {
  groups::Group types;
  void (*add)(Canvas&, const Entity&, const Pose&);
  double reach;  // in blocks from the camera
  double height;
};
constexpr auto kKinds = std::to_array<Kind>({
    {"*_display", AddDisplay, 64, 0},
    {"*item_frame", AddItemFrame, 160, 0},
    {"painting", AddPainting, 160, 0},
    {"item", AddDroppedItem, 16, 0.25},
    {"armor_stand", AddArmorStand, 160, 1.975},
    {"player mannequin", AddPlayer, 64, 1.8},
});

const Kind* KindOf(const Entity& entity) {
  const auto* const kind =
      std::ranges::find_if(kKinds, [&](const Kind& each) { return groups::Contains(each.types, entity.type.path()); });
  return IsDrawnEntity(entity.type) ? kind : nullptr;
}

// Runs `add`, and turns what is wrong with the thing into an error or a warning by where it came from.
template <typename Add>
void Guarded(Canvas& canvas, const ResourceId& name, const std::optional<Location>& typed_at, const Add& add) {
  try {
    add();
  } catch (const Error& error) {
    if (error.fault() == Fault::kSystem) throw;
    if (typed_at)
      FailInput("{}{}: {}", typed_at->file, typed_at->line > 0 ? fmt::format(":{}", typed_at->line) : "", error.what());
    canvas.diagnostics.insert(
        {Severity::kWarning, {}, fmt::format("one {} is not drawn whole: {}", name.Short(), error.what())});
  }
  canvas.overlay = kNoOverlay;
}

void AddOne(Canvas& canvas, const Entity& entity, const Kind& kind, const Pose& origin) {
  constexpr LightCoords kHurt{0, 3};
  if (entity.tags["HurtTime"].IntOr(0) > 0) canvas.overlay = kHurt;
  kind.add(canvas, entity, origin);
  const double share = entity.tags["Marker"].BoolOr(false) ? 0 : entity.tags["Small"].BoolOr(false) ? 0.5 : 1;
  AddNameTag(canvas, entity, origin, kind.height * share);
}

class SceneMesher {
 public:
  SceneMesher(Canvas& canvas, const Scene& scene, const SceneView& view)
      : canvas_(canvas), scene_(scene), world_(scene.world()), view_(view) {}

  void AddEntities() {
    std::set<std::string> not_drawn;
    for (const Entity* entity : scene_.EntitiesIn(view_.area)) {
      const Kind* const kind = KindOf(*entity);
      const std::string name = entity->type.Short();
      if (kind != nullptr) {
        Guarded(canvas_, entity->type, entity->typed_at, [&] {
          if (!Reaches(entity->position, kind->reach * entity->tags["view_range"].NumberOr(1))) return;
          AddOne(canvas_, *entity, *kind, Enter(entity->position, 0.9 * kind->height));
        });
      } else if (groups::Contains("marker interaction area_effect_cloud", name)) {
        continue;  // the game draws nothing for them
      } else if (entity->typed_at) {
        canvas_.diagnostics.insert(
            {Severity::kWarning, *entity->typed_at,
             fmt::format("the entity \"{}\" is not drawn{}", name, Suggest(name, DrawnEntities()))});
      } else {
        not_drawn.insert(name);
      }
    }
    if (not_drawn.empty()) return;
    canvas_.diagnostics.insert(
        {Severity::kNote, {}, "these entities are not drawn: " + ListSome({not_drawn.begin(), not_drawn.end()}, 40)});
  }

  void AddBlockEntities() {
    constexpr double kReach = 64;
    for (const glm::ivec3 section : view_.sections) {
      AddBlockEntitiesOf(section, kReach, [](const BlockFacts& facts) {
        return facts.drawing == Drawing::kBlockEntity || facts.drawing == Drawing::kModelAndBlockEntity;
      });
    }
    // A beam shows wherever its beacon is.
    const auto has_beam = [](const BlockFacts& facts) { return facts.drawing == Drawing::kModelAndBeam; };
    if (std::ranges::none_of(world_.palette().blocks(), has_beam, &Block::facts)) return;
    for (const Chunk* chunk : scene_.ChunksIn(view_.area)) {
      for (int y = chunk->lowest_section; y < chunk->EndSection(); ++y) {
        AddBlockEntitiesOf({chunk->position.x, y, chunk->position.y}, std::numeric_limits<double>::max(), has_beam);
      }
    }
  }

  void AddParticles() {
    for (const Particle& particle : scene_.particles()) {
      Guarded(canvas_, particle.type, particle.typed_at,
              [&] { AddParticle(canvas_, particle, Enter(particle.position, 0)); });
    }
  }

 private:
  [[nodiscard]] bool Reaches(glm::dvec3 position, double reach) const {
    return view_.fitted || glm::distance(position, canvas_.frame.camera.eye) < reach;
  }

  // Takes the light from `height` above a position, and gives its pose.
  Pose Enter(glm::dvec3 position, double height) {
    const glm::dvec3 lit = glm::clamp(position + glm::dvec3(0, height, 0), -1e9, 1e9);
    canvas_.light = LightCoordsOf(world_.LightAt(glm::floor(lit)));
    return Pose().Moved(position - canvas_.frame.camera.eye);
  }

  void AddBlockEntitiesOf(glm::ivec3 position, double reach, bool (*is_wanted)(const BlockFacts&)) {
    const Palette& palette = world_.palette();
    const Section& section = *world_.SectionAt(position);
    std::vector<StateId> wanted;
    std::ranges::copy_if(section.states, std::back_inserter(wanted),
                         [&](StateId state) { return is_wanted(palette.FactsOf(state)); });
    if (wanted.empty()) return;
    const Chunk& chunk = *world_.ChunkAt({position.x, position.z});
    for (int cell = 0; cell < kSectionCells; ++cell) {
      const StateId id = section.blocks[cell];
      if (id == kAir || !std::ranges::binary_search(wanted, id)) continue;
      const glm::ivec3 block = position * 16 + CellOffset(cell);
      if (!Reaches(glm::dvec3(block) + 0.5, reach)) continue;
      const auto tags = chunk.block_tags.find(Chunk::KeyOf(block));
      const BlockEntity entity{palette.StateOf(id), tags == chunk.block_tags.end() ? Tags() : tags->second, block,
                               &world_};
      Guarded(canvas_, entity.state.block, std::nullopt, [&] { AddBlockEntity(canvas_, entity, Enter(block, 0)); });
    }
  }

  Canvas& canvas_;
  const Scene& scene_;
  const World& world_;
  const SceneView& view_;
};

}  // namespace

void AddScene(Canvas& canvas, const Scene& scene, const SceneView& view) {
  SceneMesher mesher(canvas, scene, view);
  mesher.AddEntities();
  mesher.AddBlockEntities();
  mesher.AddParticles();
  if (!canvas.frame.camera.orthographic) AddWeather(canvas, scene.world());
}

std::optional<Bounds> BoundsOfEntities(const Canvas& canvas, const Scene& scene) {
  constexpr double kNear = 32;
  std::optional<Bounds> all;
  const auto include = [&](glm::dvec3 position, const Bounds& around) {
    const Bounds placed{position + around.low, position + around.high};
    all = all.value_or(placed).Including(placed);
  };
  for (const Entity& entity : scene.world().entities()) {
    const Kind* const kind = KindOf(entity);
    if (kind == nullptr) continue;
    Canvas scratch = canvas.Blank();
    Guarded(scratch, entity.type, entity.typed_at, [&] { AddOne(scratch, entity, *kind, {}); });
    if (scratch.list.InDrawOrder().empty()) continue;
    const Bounds bounds = scratch.list.BoundsWithin(kNear).value_or(Bounds{glm::dvec3(-0.75), glm::dvec3(0.75)});
    // A model that a shader unfolds has no size of its own.
    const double margin = glm::distance(bounds.low, bounds.high) < 0.01 ? 0.75 : 0;
    include(entity.position, {bounds.low - margin, bounds.high + margin});
  }
  for (const Particle& particle : scene.particles()) include(particle.position, {glm::dvec3(-0.25), glm::dvec3(0.25)});
  return all;
}

}  // namespace coreshot
