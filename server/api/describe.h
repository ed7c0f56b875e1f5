#pragma once

#include "base/diagnostics.h"
#include "coreshot/v1/coreshot.pb.h"
#include "game/given_view.h"

// The parts of replies that a render and a query share.
namespace coreshot {

v1::Frame DescribeFrame(const GameVersion& version, const GivenView& view);
v1::Landing DescribeLanding(const GivenView& view, glm::dvec4 clip);
v1::Point DescribePoint(const GivenView& view, glm::dvec3 position);
v1::DecodedCamera DescribeCamera(const glm::dmat4& view_from_world, const glm::dmat4& clip_from_view, DepthOrder depth);
void CopyFloats(const Numbers& from, google::protobuf::RepeatedField<float>* to);

// Gives OUTCOME_PACK_FAILED if one of them is an error.
v1::Outcome DescribeDiagnostics(const Diagnostics& diagnostics, bool strict,
                                google::protobuf::RepeatedPtrField<v1::Diagnostic>& described);

}  // namespace coreshot
