#pragma once

// The DataVersion from which a save has each of these. One of before 1.9 has none, which reads as 0.
namespace coreshot::data_version {

inline constexpr int kNamedBlocks = 1451;       // 17w47a
inline constexpr int kFramesOnFloors = 1456;    // 17w49b
inline constexpr int kLastOf1_13 = 1631;        // NOLINT(readability-identifier-naming)
inline constexpr int kSmoothStoneSlabs = 1802;  // 18w43a
inline constexpr int kPaddedIndices = 2527;     // 20w17a
inline constexpr int kWireSides = 2531;         // 20w18a
inline constexpr int kTallWorlds = 2825;        // the first snapshot of 1.18
inline constexpr int kTextAsTags = 4298;        // 25w02a
inline constexpr int kNewest = 1 << 30;

}  // namespace coreshot::data_version
