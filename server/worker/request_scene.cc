#include "worker/request_scene.h"

#include "assets/assets.h"
#include "base/inflate.h"
#include "base/snbt.h"
#include "base/text.h"
#include "pack/zip.h"
#include "worker/request_sections.h"
#include "worker/request_settings.h"
#include "world/function.h"
#include "world/structure_file.h"

namespace coreshot {
namespace {

BlockBox ReadCrop(const v1::Crop& crop) {
  constexpr int kEdge = limits::kWorldRadiusBlocks;
  const auto end = [](bool is_given, int value, int edge) {
    return is_given ? InRange("each end of the crop", value, -kEdge, kEdge) : edge;
  };
  const BlockBox box{{end(crop.has_min_x(), crop.min_x(), -kEdge), end(crop.has_min_y(), crop.min_y(), -kEdge),
                      end(crop.has_min_z(), crop.min_z(), -kEdge)},
                     {end(crop.has_max_x(), crop.max_x(), kEdge), end(crop.has_max_y(), crop.max_y(), kEdge),
                      end(crop.has_max_z(), crop.max_z(), kEdge)}};
  if (glm::any(glm::greaterThan(box.low, box.high))) FailInput("the crop ends before it begins");
  return box;
}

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

  std::unique_ptr<Scene> Read() && {
    if (given_.has_world()) {
      OpenWorld(NameOf(given_.world(), "the world"), files_.Open(given_.world()));
    } else if (given_.has_file()) {
      ReadFile(given_.file().path().empty() ? "the file" : given_.file().path(), files_.Read(given_.file()));
    } else if (IsDemo(given_)) {
      ReadFile("the demo scene", Bytes(nullptr, assets::DemoSchem()));
    }
    if (parts_.save) parts_.world = MakeWorld(parts_.save->dimension(), parts_.save->level().seed);
    if (!parts_.world) parts_.world = MakeWorld(dimension_.value_or(Dimension::kOverworld), 0);
    if (given_.has_sections()) ReadSections(given_.sections(), *parts_.world, resources_->blocks());
    if ((given_.has_world() || given_.has_file()) && !resources_->stack().HasClientJar()) {
      parts_.diagnostics.insert(
          {Severity::kWarning, {}, "drawn with coreshot's own textures; give --assets for the game's"});
    }
    ReadAdditions();
    if (given_.has_crop()) parts_.crop = ReadCrop(given_.crop());
    parts_.resources = resources_;
    return std::make_unique<Scene>(std::move(parts_), clock_);
  }

 private:
  void OpenWorld(std::string name, std::shared_ptr<const FileTree> files) {
    SavedWorld::Choice choice{.dimension = dimension_,
                              .follow_player = !IsPlaced(request_.camera()) && !given_.has_crop()};
    if (!given_.custom_dimension().empty()) choice.custom_dimension = ResourceId(given_.custom_dimension());
    parts_.save.emplace(std::move(name), std::move(files), choice);
  }

  void ReadFile(const std::string& name, const Bytes& bytes) {
    const std::string_view data = bytes.view();
    if (data.empty()) FailInput("{}: the file is empty", name);
    if (IsGzip(data) || data.starts_with('\n')) {
      parts_.world = MakeWorld(dimension_.value_or(Dimension::kOverworld), 0);
      NamingFile(name, [&] { ReadStructureFile(NbtDocument(bytes).root(), *parts_.world); });
    } else if (data.starts_with("PK")) {
      OpenWorld(name, NamingFile(name, [&] { return std::make_shared<ZipArchive>(bytes); }));
    } else if (static_cast<unsigned char>(data.front()) <= 1) {  // the offset of a region's first chunk is never larger
      parts_.save.emplace(name, bytes, dimension_.value_or(Dimension::kOverworld));
    } else {
      FailInput("{}: not a schematic, a structure, a region file or a ZIP of a world", name);
    }
  }

  void ReadAdditions() {
    Additions& additions = parts_.additions;
    Palette& palette = parts_.world->palette();
    if (given_.has_block()) additions.fills.push_back(ParseTypedFill(given_.block(), {}, palette, *resources_));
    for (int i = 0; i < given_.entities_size(); ++i) {
      const v1::Entity& entity = given_.entities(i);
      const Location where{.file = fmt::format("entity {}", i + 1)};
      NamingFile(where.file, [&] {
        AddEntity(additions.entities,
                  {.type = ResourceId(entity.type()),
                   .position = {entity.position().x(), entity.position().y(), entity.position().z()},
                   .tags = {entity.tags().empty() ? Json() : ParseSnbt(entity.tags()), resources_->rules().text_syntax},
                   .typed_at = where});
      });
    }
    const v1::BlockPosition& origin = given_.function_origin();
    for (const v1::File& file : given_.functions()) {
      RunFunction(
          {file.path().empty() ? "the function" : file.path(), files_.Read(file), {origin.x(), origin.y(), origin.z()}},
          additions, palette, *resources_, parts_.diagnostics);
    }
  }

  [[nodiscard]] std::unique_ptr<World> MakeWorld(Dimension dimension, std::int64_t seed) const {
    const ResourceId biome = ReadDefaultBiome(given_, dimension);
    if (!resources_->biomes().Get(biome).known) FailUnknownBiome(biome);
    return std::make_unique<World>(dimension, biome, seed);
  }

  const v1::RenderRequest& request_;
  const v1::Scene& given_;
  const RequestFiles& files_;
  const std::shared_ptr<Resources>& resources_;
  StageClock& clock_;
  std::optional<Dimension> dimension_;
  SceneParts parts_;
};

}  // namespace

bool IsDemo(const v1::Scene& scene) {
  return scene.base_case() == v1::Scene::BASE_NOT_SET && scene.functions().empty() && scene.entities().empty();
}

std::unique_ptr<Scene> ReadScene(const v1::RenderRequest& request, const RequestFiles& files,
                                 const std::shared_ptr<Resources>& resources, StageClock& clock) {
  return SceneReader(request, files, resources, clock).Read();
}

}  // namespace coreshot
