#include "game/pose.h"

#include <glm/ext/matrix_transform.hpp>
#include <glm/gtc/quaternion.hpp>
#include <glm/gtc/type_ptr.hpp>

namespace coreshot {
namespace {

Pose ReadRotation(const Json& json) {
  if (!json) return {};
  if (json.IsObject()) return Pose().Turned(ReadVector(json["axis"]), glm::degrees(json["angle"].Number()));
  const std::vector<double> parts = json.Numbers(4);
  return {glm::mat4_cast(glm::normalize(glm::dquat(parts[3], parts[0], parts[1], parts[2])))};
}

}  // namespace

Pose Pose::Moved(glm::dvec3 offset) const { return {glm::translate(matrix, offset)}; }

Pose Pose::Scaled(glm::dvec3 factors) const { return {glm::scale(matrix, factors)}; }

Pose Pose::Turned(glm::dvec3 axis, double degrees) const {
  return degrees == 0 || axis == glm::dvec3(0) ? *this : Pose{glm::rotate(matrix, glm::radians(degrees), axis)};
}

glm::dvec3 ReadVector(const Json& json) { return glm::make_vec3(json.Numbers(3).data()); }

Pose ReadTransformation(const Json& json) {
  if (!json) return {};
  if (json.IsArray()) return {glm::transpose(glm::make_mat4(json.Numbers(16).data()))};
  return Pose()
      .Moved(json["translation"] ? ReadVector(json["translation"]) : glm::dvec3(0))
      .Then(ReadRotation(json["left_rotation"]))
      .Scaled(json["scale"] ? ReadVector(json["scale"]) : glm::dvec3(1))
      .Then(ReadRotation(json["right_rotation"]));
}

}  // namespace coreshot
