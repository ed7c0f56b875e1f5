#include "game/box_model.h"

#include <algorithm>
#include <map>
#include <tuple>

#include "assets/assets.h"
#include "base/text.h"
#include "game/pose.h"

namespace coreshot {
namespace {

using enum Direction;

// The corners of the unit cube that are vertices 0 to 3 of a box's face.
constexpr PerDirection<std::array<glm::ivec3, 4>> kBoxCorners = {{{
    {{{1, 0, 1}, {0, 0, 1}, {0, 0, 0}, {1, 0, 0}}},
    {{{1, 1, 0}, {0, 1, 0}, {0, 1, 1}, {1, 1, 1}}},
    {{{1, 0, 0}, {0, 0, 0}, {0, 1, 0}, {1, 1, 0}}},
    {{{0, 0, 1}, {1, 0, 1}, {1, 1, 1}, {0, 1, 1}}},
    {{{0, 0, 0}, {0, 0, 1}, {0, 1, 1}, {0, 1, 0}}},
    {{{1, 0, 1}, {1, 0, 0}, {1, 1, 0}, {1, 1, 1}}},
}}};

// Left, top, right and bottom of each face in the unfolded box.
PerDirection<glm::vec4> Unfold(glm::vec3 size) {
  const float w = size.x;
  const float h = size.y;
  const float d = size.z;
  return {{{{d, 0, d + w, d},
            {d + w, d, d + w + w, 0},
            {d, d, d + w, d + h},
            {d + w + d, d, d + w + d + w, d + h},
            {0, d, d, d + h},
            {d + w, d, d + w + d, d + h}}}};
}

void AddBox(BoxModel::Part& part, const Json& json, glm::vec2 texture_size, double grow, BoxFaces order) {
  constexpr std::array kEastFirst = {kEast, kWest, kDown, kUp, kNorth, kSouth};
  constexpr std::array kDownFirst = {kDown, kUp, kWest, kNorth, kEast, kSouth};
  const std::vector<double> numbers = json["box"].Numbers(8);
  const glm::vec2 corner(numbers[0], numbers[1]);
  const glm::vec3 size(numbers[5], numbers[6], numbers[7]);
  const auto margin = static_cast<float>(grow + json["grow"].NumberOr(0));
  glm::vec3 low = glm::vec3(numbers[2], numbers[3], numbers[4]) - margin;
  glm::vec3 high = low + size + 2 * margin;
  const bool mirror = json["mirror"].BoolOr(false);
  if (mirror) std::swap(low.x, high.x);
  const std::string without = json["without"].StringOr("");
  for (const Direction side : order == BoxFaces::kEastFirst ? kEastFirst : kDownFirst) {
    if (std::ranges::count(Words(without), side, ParseDirection) > 0) continue;
    const glm::vec4 area = Unfold(size)[side];
    BoxModel::Face face{.uvs = {{{area[2], area[1]}, {area[0], area[1]}, {area[0], area[3]}, {area[2], area[3]}}},
                        .normal = Step(side) * glm::ivec3(mirror ? -1 : 1, 1, 1)};
    for (int i = 0; i < 4; ++i) {
      face.positions[i] = glm::mix(low, high, glm::bvec3(kBoxCorners[side][i]));
      face.uvs[i] = (corner + face.uvs[i]) / texture_size;
    }
    if (mirror) {
      std::ranges::reverse(face.positions);
      std::ranges::reverse(face.uvs);
    }
    part.faces.push_back(face);
  }
}

// The game keeps a part's children in a java.util.HashMap of 16 buckets, and draws them in its order.
int BucketOf(std::string_view name) {
  std::uint32_t hash = 0;
  for (const char c : name) hash = (31 * hash) + c;
  return static_cast<int>((hash ^ (hash >> 16)) & 15);
}

void AppendHashed(std::vector<Json>& ordered, const std::vector<Json>& parts, const std::string& parent) {
  std::vector<Json> children;
  std::ranges::copy_if(parts, std::back_inserter(children),
                       [&](const Json& part) { return part["in"].StringOr("") == parent; });
  std::ranges::stable_sort(children, {}, [](const Json& part) { return BucketOf(part["name"].String()); });
  for (const Json& child : children) {
    ordered.push_back(child);
    AppendHashed(ordered, parts, child["name"].String());
  }
}

BoxModel Build(const Json& models, std::string_view name, const Generation& rules) {
  const Json own = models[name];
  const Json base = own["like"] ? models[own["like"].String()] : own;
  std::vector<Json> parts = base["parts"].Items();
  if (rules.box_parts == BoxParts::kHashed || !base["once_listed"]) AppendHashed(parts, std::exchange(parts, {}), "");
  const std::vector<double> texture_size = base["texture"].Numbers(2);
  BoxModel model;
  for (const Json& json : parts) {
    const auto member = [&](std::string_view key) {
      const Json changed = own["changes"][json["name"].String()][key];
      return changed ? changed : json[key];
    };
    BoxModel::Part& part = model.parts.emplace_back(BoxModel::Part{json["name"].String()});
    if (json["in"]) {
      part.parent = std::ranges::find(parts, json["in"], [](const Json& each) { return each["name"]; }) - parts.begin();
    }
    if (member("pivot")) part.pivot = ReadVector(member("pivot"));
    if (member("turn")) part.degrees = ReadVector(member("turn"));
    part.scale = member("scale").NumberOr(1);
    for (const Json& box : member("boxes").Items()) {
      AddBox(part, box, {texture_size[0], texture_size[1]}, own["grow"].NumberOr(base["grow"].NumberOr(0)),
             rules.box_faces);
    }
  }
  return model;
}

}  // namespace

const BoxModel& BoxModelNamed(std::string_view name, const Generation& rules) {
  static const Json kModels = Json::Parse(assets::BoxModelsJson());
  thread_local std::map<std::tuple<std::string, BoxParts, BoxFaces>, BoxModel> built;
  const auto [entry, is_new] = built.try_emplace({std::string(name), rules.box_parts, rules.box_faces});
  if (is_new) entry->second = Build(kModels, name, rules);
  return entry->second;
}

}  // namespace coreshot
