#pragma once

#include "coreshot/v1/coreshot.pb.h"
#include "game/frame.h"
#include "game/given_view.h"
#include "game/override.h"

namespace coreshot {

// All of QueryCamera that needs no pack.
struct CameraQuery {
  CameraQuery(const v1::QueryCameraRequest& query, const GameVersion& game);

  // For a query without programs, which could have uniforms of their own.
  void RefuseUnknownUniforms() const;
  [[nodiscard]] v1::QueryCameraResponse Answer() const;

  const v1::QueryCameraRequest& request;
  const GameVersion& version;
  Frame frame;
  std::vector<Override> overrides;
  GivenView view;
  std::vector<glm::dvec3> points;
};

}  // namespace coreshot
