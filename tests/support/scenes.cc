#include "tests/support/scenes.h"

#include "mesh/section_mesher.h"
#include "pack/zip.h"
#include "world/function.h"

namespace coreshot::test {

Files PackFiles(const Files& files) {
  Files pack = {{"pack.mcmeta", R"({"pack": {}})"}};
  for (const auto& [path, data] : files) {
    const bool whole = path == "pack.mcmeta" || path.find("assets/") != std::string::npos;
    pack[whole ? path : "assets/minecraft/" + path] = data;
  }
  return pack;
}

std::shared_ptr<PackStack> MakeStack(const std::vector<Files>& packs, const std::string& version) {
  const GameVersion& game = *FindGameVersion(version);
  std::vector<Pack> layers = {BuiltInPack(game, BuiltInContent::kShadersAndArt)};
  Diagnostics diagnostics;
  for (const Files& files : packs) {
    layers.push_back(UserPack("test", std::make_shared<ZipArchive>(Bytes(Zip(PackFiles(files)))), game, diagnostics));
  }
  EXPECT_EQ(Describe(diagnostics), "");
  return std::make_shared<PackStack>(std::move(layers));
}

std::shared_ptr<Resources> MakeResources(const Files& pack, const std::string& version) {
  return std::make_shared<Resources>(MakeStack({pack}, version), *FindGameVersion(version)->rules, 4);
}

std::unique_ptr<Scene> Build(const std::string& commands, const std::shared_ptr<Resources>& resources,
                             Dimension dimension) {
  auto world = std::make_unique<World>(dimension, ResourceId("plains"), 0);
  SceneParts parts{resources, std::move(world)};
  parts.world->Reserve({});
  RunFunction({"test.mcfunction", Bytes(commands)}, parts.additions, parts.world->palette(), *resources,
              parts.diagnostics);
  StageClock clock;
  return std::make_unique<Scene>(std::move(parts), clock);
}

PerLayer<Quads> MeshOf(const Scene& scene, const VideoSettings& video) {
  PerLayer<Quads> mesh;
  PerLayer<Quads*> out{};
  for (const Layer layer : kLayers) out[layer] = &mesh[layer];
  SectionMesher(scene, video).Mesh({0, 0, 0}, out);
  return mesh;
}

}  // namespace coreshot::test
