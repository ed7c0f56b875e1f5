#pragma once

#include <memory>
#include <string>

#include "mesh/vertex.h"
#include "tests/support/checks.h"
#include "tests/support/file_builders.h"
#include "world/scene.h"

// Stacks, scenes and meshes without OpenGL.
namespace coreshot::test {

// A path that starts with neither pack.mcmeta nor a folder that holds assets/ is put under assets/minecraft/.
// Adds a pack.mcmeta if there is none.
Files PackFiles(const Files& files);

// Those packs over the built-in one.
std::shared_ptr<PackStack> MakeStack(const std::vector<Files>& packs, const std::string& version = "1.21.11");
std::shared_ptr<Resources> MakeResources(const Files& pack = {}, const std::string& version = "1.21.11");

// What the commands of a .mcfunction build.
std::unique_ptr<Scene> Build(const std::string& commands, const std::shared_ptr<Resources>& resources = MakeResources(),
                             Dimension dimension = Dimension::kOverworld);

// Of the section at the origin.
PerLayer<Quads> MeshOf(const Scene& scene, const VideoSettings& video = {});

}  // namespace coreshot::test
