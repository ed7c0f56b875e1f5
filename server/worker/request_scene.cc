#include "worker/request_scene.h"

#include "assets/assets.h"
#include "base/inflate.h"
#include "base/text.h"
#include "worker/request_sections.h"
#include "worker/request_settings.h"
#include "world/function.h"
#include "world/sponge.h"

namespace coreshot {
namespace {

class SceneReader {
 public:
  SceneReader(const v1::RenderRequest& request, const RequestFiles& files, const std::shared_ptr<Resources>& resources,
              StageClock& clock)
      : request_(request),
        given_(request.scene()),
        files_(files),
        resources_(resources),
        clock_(clock),
        dimension_(ReadDimension(request.environment().dimension())) {}

  std::unique_ptr<Scene> Read() {
    if (given_.has_world()) {
      return FromSave({NameOf(given_.world(), "the world"), files_.Open(given_.world()), dimension_,
                       /*follow_player=*/!request_.camera().has_position()});
    }
    if (given_.has_file())
      return FromFile(given_.file().path().empty() ? "the file" : given_.file().path(), files_.Read(given_.file()));
    if (IsDemo(given_)) return FromFile("the demo scene", Bytes(nullptr, assets::DemoSchem()));

    std::unique_ptr<World> world = MakeWorld(dimension_.value_or(Dimension::kOverworld), 0);
    if (given_.has_sections()) {
      ReadSections(given_.sections(), *world, resources_->blocks());
      return FromStructure(std::move(world));
    }
    std::vector<Fill> fills;
    if (given_.has_block())
      fills.push_back({.state = world->palette().Add(ParseTypedBlock(given_.block(), resources_->blocks()))});
    ReadFunctions(fills, *world);
    BlockBox box = fills.empty() ? BlockBox() : fills.front().box;
    for (const Fill& fill : fills) box = box.Including(fill.box);
    world->Reserve(box);
    return std::make_unique<Scene>(resources_, std::move(world), fills, std::move(diagnostics_), clock_);
  }

 private:
  std::unique_ptr<Scene> FromFile(const std::string& name, const Bytes& bytes) {
    const std::string_view data = bytes.view();
    if (data.empty()) FailInput("{}: the file is empty", name);
    // A region starts with the offset of a chunk, which is never this large.
    if (!IsGzip(data) && !data.starts_with('\n')) {
      if (data.starts_with("PK")) FailInput("{}: this is a ZIP; unpack a world and give its folder", name);
      if (static_cast<unsigned char>(data.front()) > 1) FailInput("{}: not a Sponge schematic or a region file", name);
      return FromSave({name, bytes, dimension_.value_or(Dimension::kOverworld)});
    }
    std::unique_ptr<World> world = MakeWorld(dimension_.value_or(Dimension::kOverworld), 0);
    if (NamingFile(name, [&] { return ReadSponge(NbtDocument(bytes).root(), *world); }) > 0) {
      diagnostics_.insert({Severity::kNote, {.file = name}, "entities are not drawn"});
    }
    if (!IsDemo(given_)) WarnOfDefaultPack(name);
    return FromStructure(std::move(world));
  }

  std::unique_ptr<Scene> FromStructure(std::unique_ptr<World> world) {
    if (!given_.functions().empty())
      FailInput("functions run alone or over a saved world, not over a schematic or sections");
    return std::make_unique<Scene>(resources_, std::move(world), std::vector<Fill>(), std::move(diagnostics_), clock_);
  }

  std::unique_ptr<Scene> FromSave(SavedWorld save) {
    std::unique_ptr<World> world = MakeWorld(save.dimension(), save.level().seed);
    std::vector<Fill> fills;
    ReadFunctions(fills, *world);
    WarnOfDefaultPack(save.name());
    return std::make_unique<Scene>(resources_, std::move(world), std::move(save), std::move(fills),
                                   std::move(diagnostics_));
  }

  void WarnOfDefaultPack(const std::string& name) {
    if (resources_->stack().HasClientJar()) return;
    diagnostics_.insert(
        {Severity::kWarning, {.file = name}, "drawn with coreshot's own textures; give --assets for the game's"});
  }

  void ReadFunctions(std::vector<Fill>& fills, World& world) {
    const v1::BlockPosition& origin = given_.function_origin();
    for (const v1::File& file : given_.functions()) {
      const FunctionFile function{
          file.path().empty() ? "the function" : file.path(), files_.Read(file), {origin.x(), origin.y(), origin.z()}};
      std::ranges::move(ReadFunction(function, world.palette(), resources_->blocks(), diagnostics_),
                        std::back_inserter(fills));
    }
  }

  [[nodiscard]] std::unique_ptr<World> MakeWorld(Dimension dimension, std::int64_t seed) const {
    constexpr EnumArray<Dimension, std::string_view, 3> kDefaultBiomes = {"plains", "nether_wastes", "the_end"};
    const ResourceId biome(given_.biome().empty() ? kDefaultBiomes[dimension] : given_.biome());
    if (!resources_->biomes().Get(biome).known) {
      FailInput("unknown biome \"{}\"{}", biome.Short(), Suggest(biome.path(), BuiltInBiomeNames()));
    }
    return std::make_unique<World>(dimension, biome, seed);
  }

  const v1::RenderRequest& request_;
  const v1::Scene& given_;
  const RequestFiles& files_;
  const std::shared_ptr<Resources>& resources_;
  StageClock& clock_;
  std::optional<Dimension> dimension_;
  Diagnostics diagnostics_;
};

}  // namespace

bool IsDemo(const v1::Scene& scene) {
  return scene.base_case() == v1::Scene::BASE_NOT_SET && scene.functions().empty();
}

std::unique_ptr<Scene> ReadScene(const v1::RenderRequest& request, const RequestFiles& files,
                                 const std::shared_ptr<Resources>& resources, StageClock& clock) {
  return SceneReader(request, files, resources, clock).Read();
}

}  // namespace coreshot
