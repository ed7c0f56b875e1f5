#pragma once

#include <functional>

#include "entity/draw_list.h"
#include "entity/skin.h"
#include "game/frame.h"
#include "game/pose.h"
#include "pack/resources.h"

namespace coreshot {

inline constexpr LightCoords kFullLight{240, 240};
inline constexpr std::uint32_t kWhite = 0xFFFFFFFF;

// A whole texture, or a sprite of an atlas.
struct Surface {
  TextureRef texture;
  const Sprite* sprite = nullptr;
};

struct Material {
  RenderType type{};
  Surface surface;
  std::uint32_t color = kWhite;  // 0xAARRGGBB
  std::optional<Glint> glint;
};

// How one part of a box model stands. Lengths are in sixteenths.
struct Joint {
  std::string_view name;
  bool has_parent = false;
  glm::dvec3 pivot{0};
  glm::dvec3 degrees{0};
  double scale = 1;
  bool shown = true;  // with its children

  [[nodiscard]] Pose After(const Pose& parent) const {
    return parent.Moved(pivot / 16.0).TurnedZ(degrees.z).TurnedY(degrees.y).TurnedX(degrees.x).Scaled(scale);
  }
};
using Posture = std::function<void(Joint&)>;

// Where the meshers of entities, items and text put their quads, and what they look things up in.
class Canvas {
 public:
  Canvas(Resources& library, const Frame& moment, const Skins& given_skins, Diagnostics& found)
      : resources(library), frame(moment), skins(given_skins), diagnostics(found) {}
  // An empty one with the same sources.
  [[nodiscard]] Canvas Blank() const { return {resources, frame, skins, diagnostics}; }

  [[nodiscard]] const Generation& rules() const { return resources.rules(); }
  [[nodiscard]] double Ticks() const { return frame.environment.game_time_ticks; }

  // `name` is an id, or a key of "textures" in facts.json.
  Surface Texture(std::string_view name);
  // From the texture's own file where the atlas lacks it.
  Surface FromAtlas(const std::string& atlas, std::string_view name);

  // Each of these gives its vertices `light` and `overlay`. UVs are fractions of the material's surface.
  void AddQuad(const Material& material, const Pose& pose, const std::array<glm::vec3, 4>& corners, const QuadUvs& uvs,
               glm::vec3 normal = {0, 1, 0});
  // A model of box_models.json.
  void AddBoxes(std::string_view name, const Material& material, const Pose& pose, const Posture& posture = nullptr);
  // The surface of each material is the quad's own.
  void AddBaked(const BakedModel& model, const Pose& pose,
                const std::function<Material(const BakedQuad&)>& material_of);

  Resources& resources;
  const Frame& frame;
  const Skins& skins;
  Diagnostics& diagnostics;

  DrawList list;
  LightCoords light = kFullLight;
  LightCoords overlay = kNoOverlay;
  bool shows_users_files = false;  // whether anything so far came from a user's pack

 private:
  struct Placing;
  void Add(const Material& material, const Placing& placing, const std::array<glm::vec3, 4>& corners,
           const QuadUvs& uvs, glm::vec3 normal);
  ResourceId FindTexture(std::string_view name);
};

}  // namespace coreshot
