#include "pack/model_library.h"

#include <algorithm>
#include <ranges>

#include "base/limits.h"

namespace coreshot {

const BakedModel& ModelLibrary::Bake(const ResourceId& id, const ModelPose& pose, const PackFile& referrer,
                                     Diagnostics& diagnostics) {
  const File& file = Load(id, referrer, diagnostics);
  const auto [entry, is_new] = baked_.try_emplace({&file, pose});
  auto& [model, found] = entry->second;
  if (is_new) model = BakeLineage(LineageOf(file, found), pose, found);
  diagnostics.insert(found.begin(), found.end());
  return model;
}

const BakedModel& ModelLibrary::Missing() {
  Diagnostics none;
  if (!baked_missing_) baked_missing_ = BakeLineage({&missing_}, {}, none);
  return *baked_missing_;
}

const ModelLibrary::File& ModelLibrary::Load(const ResourceId& id, const PackFile& referrer, Diagnostics& diagnostics) {
  auto entry = files_.find(id);
  if (entry == files_.end()) {
    File file{.source = stack_.Find(id.AssetPath("models/", ".json"))};
    if (file.source == nullptr) {
      diagnostics.insert({Severity::kPackFault, referrer.AtText(fmt::format("{}\"", id.path())),
                          fmt::format("model \"{}\" not found", id.Short())});
      return missing_;
    }
    if (!file.source->Try(file.diagnostics, [&] { file.model = ReadModel(file.source->ReadJson()); })) {
      file.model = MissingModel();
    }
    entry = files_.emplace(id, std::move(file)).first;
  }
  diagnostics.insert(entry->second.diagnostics.begin(), entry->second.diagnostics.end());
  return entry->second;
}

ModelLibrary::Lineage ModelLibrary::LineageOf(const File& file, Diagnostics& diagnostics) {
  Lineage lineage = {&file};
  while (const std::optional<ResourceId>& parent = lineage.back()->model.parent) {
    if (parent->path().starts_with("builtin/")) break;  // drawn by the game's code, and only as items
    if (lineage.size() > limits::kNesting) {
      diagnostics.insert({Severity::kPackFault, file.source->AtText("\"parent\""), "the model's parents form a loop"});
      return {&missing_};
    }
    lineage.push_back(&Load(*parent, *lineage.back()->source, diagnostics));
  }
  return lineage;
}

FaceMaterial ModelLibrary::Resolve(const Lineage& lineage, std::string_view slot, Diagnostics& diagnostics) const {
  const std::string_view asked = slot;
  for (int step = 0; step < limits::kNesting; ++step) {
    const auto owner =
        std::ranges::find_if(lineage, [&](const File* file) { return file->model.textures.contains(slot); });
    if (owner == lineage.end()) break;
    const ModelTexture& texture = (*owner)->model.textures.find(slot)->second;
    if (texture.sprite_or_slot.starts_with('#')) {
      slot = std::string_view(texture.sprite_or_slot).substr(1);
      continue;
    }
    const ResourceId id(texture.sprite_or_slot);
    if (atlas_.Find(id) == nullptr) {
      const bool exists = stack_.Find(id.AssetPath("textures/", ".png")) != nullptr;
      diagnostics.insert(
          {Severity::kPackFault, (*owner)->source->AtText(texture.sprite_or_slot + '"'),
           fmt::format("texture \"{}\" {}", id.Short(), exists ? "is not in the block atlas" : "not found")});
    }
    return {&atlas_.FindOrMissing(id), texture.force_translucent};
  }
  // The game's own models have a few of these, on faces that cannot be seen.
  if (const PackFile* const source = lineage.front()->source; source->IsUsers()) {
    diagnostics.insert({Severity::kPackFault, source->AtText(fmt::format("#{}\"", asked)),
                        fmt::format("texture slot \"#{}\" has no texture", asked)});
  }
  return {&atlas_.missing()};
}

BakedModel ModelLibrary::BakeLineage(const Lineage& lineage, const ModelPose& pose, Diagnostics& diagnostics) const {
  BakedModel baked;
  const std::vector<ModelElement>* elements = nullptr;
  for (const File* file : std::views::reverse(lineage)) {
    const Model& model = file->model;
    baked.ambient_occlusion = model.ambient_occlusion.value_or(baked.ambient_occlusion);
    if (model.elements) elements = &*model.elements;
  }
  if (elements == nullptr) return baked;
  std::map<std::string_view, FaceMaterial> materials;
  for (const ModelElement& element : *elements) {
    for (const Direction side : kDirections) {
      const std::optional<ModelFace>& face = element.faces[side];
      if (!face) continue;
      FaceMaterial& material = materials[face->texture_slot];
      if (material.sprite == nullptr) material = Resolve(lineage, face->texture_slot, diagnostics);
      BakeFace(baked, element, side, *face, material, pose, atlas_);
    }
  }
  return baked;
}

}  // namespace coreshot
