#include "entity/canvas.h"

#include <glm/gtc/matrix_inverse.hpp>

#include "game/box_model.h"
#include "game/facts.h"

namespace coreshot {

struct Canvas::Placing {
  explicit Placing(const Pose& pose) : points(pose.matrix), normals(glm::inverseTranspose(glm::dmat3(pose.matrix))) {}

  [[nodiscard]] std::array<std::int8_t, 4> Normal(glm::vec3 normal) const {
    const glm::dvec3 turned = glm::normalize(normals * glm::dvec3(normal));
    if (!std::isfinite(turned.x + turned.y + turned.z)) return {};  // the model is scaled to nothing
    const glm::ivec3 bytes(glm::vec3(turned) * 127.0F);
    return {static_cast<std::int8_t>(bytes.x), static_cast<std::int8_t>(bytes.y), static_cast<std::int8_t>(bytes.z), 0};
  }

  glm::dmat4 points;
  glm::dmat3 normals;
};

ResourceId Canvas::FindTexture(std::string_view name) {
  std::vector<ResourceId> names;
  for (const Json& each : Facts("textures")[name].Items()) names.emplace_back(each.String());
  if (names.empty()) names.emplace_back(name);
  // A pack may bring a name that this version of the game does not have.
  const ResourceId* chosen = &names.front();
  const Pack* lowest = nullptr;
  for (const ResourceId& each : names) {
    const std::span<const PackFile> files = resources.stack().FindAll(each.AssetPath("textures/", ".png"));
    if (files.empty() || (lowest != nullptr && files.front().pack >= lowest)) continue;
    lowest = files.front().pack;
    chosen = &each;
  }
  const PackFile* const file = resources.stack().Find(chosen->AssetPath("textures/", ".png"));
  shows_users_files |= file != nullptr && file->IsUsers();
  return *chosen;
}

Surface Canvas::Texture(std::string_view name) { return {FindTexture(name)}; }

Surface Canvas::FromAtlas(const std::string& atlas_name, std::string_view name) {
  const ResourceId id = FindTexture(name);
  const Atlas& atlas = resources.atlases().Get(atlas_name, diagnostics);
  const Sprite* const sprite = atlas.Find(id);
  return sprite == nullptr ? Surface{id} : Surface{&atlas, sprite};
}

void Canvas::Add(const Material& material, const Placing& placing, const std::array<glm::vec3, 4>& corners,
                 const QuadUvs& uvs, glm::vec3 normal) {
  const EntityVertex shared{{.color = RgbaOf(material.color), .light = light, .normal = placing.Normal(normal)},
                            overlay};
  EntityQuad& quad = list.AddQuad(material.type, material.surface.texture, material.glint);
  for (int i = 0; i < 4; ++i) {
    quad[i] = shared;
    quad[i].position = placing.points * glm::dvec4(corners[i], 1);
    quad[i].uv = material.surface.sprite == nullptr ? uvs[i] : material.surface.sprite->AtlasUv(uvs[i]);
  }
}

void Canvas::AddQuad(const Material& material, const Pose& pose, const std::array<glm::vec3, 4>& corners,
                     const QuadUvs& uvs, glm::vec3 normal) {
  Add(material, Placing(pose), corners, uvs, normal);
}

void Canvas::AddBoxes(std::string_view name, const Material& material, const Pose& pose, const Posture& posture) {
  const BoxModel& model = BoxModelNamed(name, rules());
  const std::function<std::optional<Pose>(int)> pose_of = [&](int index) -> std::optional<Pose> {
    if (index < 0) return pose;
    const BoxModel::Part& part = model.parts[index];
    Joint joint{part.name, part.parent >= 0, part.pivot, part.degrees, part.scale};
    if (posture) posture(joint);
    const std::optional<Pose> parent = pose_of(part.parent);
    return parent && joint.shown ? std::optional(joint.After(*parent)) : std::nullopt;
  };
  for (int index = 0; index < std::ssize(model.parts); ++index) {
    const std::optional<Pose> own = pose_of(index);
    if (!own) continue;
    const Placing placing(own->Scaled(1.0 / 16));
    for (const BoxModel::Face& face : model.parts[index].faces)
      Add(material, placing, face.positions, face.uvs, face.normal);
  }
}

void Canvas::AddBaked(const BakedModel& model, const Pose& pose,
                      const std::function<Material(const BakedQuad&)>& material_of) {
  const Placing placing(pose);
  const auto add = [&](const BakedQuad& quad) {
    Material material = material_of(quad);
    material.surface = {quad.atlas};
    const LightCoords ambient = light;
    if (rules().element_light_emission) light = glm::max(light, LightCoords(16 * quad.light_emission));
    Add(material, placing, quad.positions, quad.uvs, Step(quad.direction));
    light = ambient;
  };
  for (const Direction side : kDirections) std::ranges::for_each(model.by_cullface[side], add);
  std::ranges::for_each(model.never_culled, add);
}

}  // namespace coreshot
