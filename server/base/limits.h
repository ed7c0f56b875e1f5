#pragma once

#include <array>
#include <cstddef>
#include <utility>

// Bounds on untrusted input, checked before the memory is spent. docs/server.md lists them.
namespace coreshot::limits {

inline constexpr std::size_t kMebibyte = std::size_t{1} << 20;

inline constexpr std::size_t kMessageBytes = 320 * kMebibyte;
inline constexpr std::size_t kBlobBytes = 2048 * kMebibyte;
inline constexpr std::size_t kInflatedBytes = 512 * kMebibyte;
inline constexpr std::size_t kChunkBytes = 32 * kMebibyte;
inline constexpr std::size_t kShaderBytes = 8 * kMebibyte;
inline constexpr std::size_t kNbtTags = 20'000'000;
inline constexpr int kNesting = 512;
inline constexpr int kImageSide = 16384;
inline constexpr std::size_t kImagePixels = std::size_t{8192} * 8192;
inline constexpr int kRenderDistanceChunks = 64;
inline constexpr std::size_t kSceneSections = 400'000;
inline constexpr int kBlockStates = 65535;
inline constexpr int kWorldRadiusBlocks = 30'000'000;
inline constexpr int kWorldHeightBlocks = 2032;  // above and below zero
inline constexpr int kWarmUpFrames = 600;
inline constexpr std::size_t kPostPasses = 1024;
inline constexpr std::size_t kEntities = 200'000;
inline constexpr std::size_t kEntityQuads = 4'000'000;
inline constexpr std::size_t kTextCharacters = 100'000;
inline constexpr int kBatchItems = 100'000;
inline constexpr int kPoints = 4096;
inline constexpr int kPixels = 64;

// As GetServerInfo reports them.
inline constexpr auto kByName = std::to_array<std::pair<const char*, std::size_t>>({
    {"message_bytes", kMessageBytes},
    {"blob_bytes", kBlobBytes},
    {"inflated_bytes", kInflatedBytes},
    {"chunk_bytes", kChunkBytes},
    {"shader_bytes", kShaderBytes},
    {"nbt_tags", kNbtTags},
    {"nesting", kNesting},
    {"image_side", kImageSide},
    {"image_pixels", kImagePixels},
    {"render_distance_chunks", kRenderDistanceChunks},
    {"scene_sections", kSceneSections},
    {"block_states", kBlockStates},
    {"warm_up_frames", kWarmUpFrames},
    {"post_passes", kPostPasses},
    {"entities", kEntities},
    {"entity_quads", kEntityQuads},
    {"text_characters", kTextCharacters},
    {"batch_items", kBatchItems},
    {"points", kPoints},
    {"inspected_pixels", kPixels},
});

}  // namespace coreshot::limits
