#include "pack/pack.h"

#include <algorithm>
#include <limits>
#include <regex>

#include "assets/assets.h"
#include "base/json.h"
#include "pack/zip.h"

namespace coreshot {
namespace {

std::optional<Json> ReadJson(const FileTree& tree, std::string_view path) {
  const std::optional<std::size_t> index = tree.Find(path);
  return index ? std::optional(Json::Parse(tree.Read(*index).view())) : std::nullopt;
}

bool HasAssets(const FileTree& tree) {
  return std::ranges::any_of(tree.paths(), [](std::string_view path) { return path.starts_with("assets/"); });
}

// N, [N] or [N, m].
PackFormat ReadFormat(const Json& json, int default_minor) {
  const std::vector<Json> parts = json.OneOrMany();
  if (parts.empty()) json.Expected("a pack format");
  return {parts[0].Int(), parts.size() > 1 ? parts[1].Int() : default_minor};
}

bool IsActive(const Json& overlay, const GameVersion& version) {
  const PackFormat game = version.pack_format;
  if (version.rules->overlays == OverlayRanges::kMinAndMax && (overlay["min_format"] || overlay["max_format"])) {
    return ReadFormat(overlay["min_format"], 0) <= game &&
           game <= ReadFormat(overlay["max_format"], std::numeric_limits<int>::max());
  }
  const Json formats = overlay["formats"];
  const std::vector<Json> ends =
      formats.IsObject() ? std::vector{formats["min_inclusive"], formats["max_inclusive"]} : formats.OneOrMany();
  if (ends.empty()) formats.Expected("a range of pack formats");
  return ends.front().Int() <= game.major_version && game.major_version <= ends.back().Int();
}

void ApplyMetadata(Pack& pack, const Json& metadata, const GameVersion& version) {
  if (!metadata["pack"].IsObject()) metadata["pack"].Expected("an object");
  std::vector<IdPattern> blocked;
  for (const Json& block : metadata["filter"]["block"].Items()) blocked.push_back(ReadIdPattern(block));
  if (!blocked.empty()) {
    pack.hides = [blocked](std::string_view name_space, std::string_view path) {
      return std::ranges::any_of(blocked, [&](const IdPattern& matches) { return matches(name_space, path); });
    };
  }
  if (version.rules->overlays == OverlayRanges::kNoOverlays) return;
  for (const Json& overlay : metadata["overlays"]["entries"].Items()) {
    if (IsActive(overlay, version)) pack.roots.push_back(overlay["directory"].String() + "/");
  }
}

[[noreturn]] void FailNotAPack(const std::string& name, const FileTree& tree) {
  const auto nested = std::ranges::find_if(tree.paths(), [](auto path) { return path.ends_with("/pack.mcmeta"); });
  FailInput("{}: not a resource pack: it has no pack.mcmeta or assets/ at its top{}", name,
            nested == tree.paths().end() ? "" : fmt::format(" (there is {}: give its folder)", *nested));
}

}  // namespace

IdPattern ReadIdPattern(const Json& json) {
  const auto compile = [](const Json& pattern) {
    try {
      return std::regex(pattern.StringOr(""));
    } catch (const std::regex_error&) {
      pattern.Expected("a regular expression");
    }
  };
  return [namespaces = compile(json["namespace"]), paths = compile(json["path"])](std::string_view name_space,
                                                                                  std::string_view path) {
    return std::regex_search(name_space.begin(), name_space.end(), namespaces) &&
           std::regex_search(path.begin(), path.end(), paths);
  };
}

Pack BuiltInPack(const GameVersion& version, BuiltInContent content) {
  constexpr std::string_view kVersionOfOurArt = "1.21.11";
  static const auto kArchive = std::make_shared<const ZipArchive>(Bytes(nullptr, assets::BuiltInZip()));
  Pack pack{.name = "built-in",
            .role = PackRole::kBuiltIn,
            .tree = kArchive,
            .rules = FindGameVersion(kVersionOfOurArt)->rules};
  pack.roots = {version.rules->shader_set + "/"};
  if (content == BuiltInContent::kShadersAndArt) pack.roots.emplace_back("art/");
  return pack;
}

Pack ClientJarPack(std::string name, std::shared_ptr<const FileTree> tree) {
  const auto is_blockstate = [](std::string_view path) { return path.starts_with("assets/minecraft/blockstates/"); };
  if (std::ranges::none_of(tree->paths(), is_blockstate)) {
    FailInput("{}: not the game's client jar: it has no assets/minecraft/blockstates/", name);
  }
  return {.name = std::move(name), .role = PackRole::kClientJar, .tree = std::move(tree)};
}

std::optional<std::string> JarVersion(const FileTree& tree) {
  return NamingFile("version.json", [&]() -> std::optional<std::string> {
    const std::optional<Json> json = ReadJson(tree, "version.json");
    return json ? std::optional((*json)["id"].String()) : std::nullopt;
  });
}

Pack UserPack(std::string name, std::shared_ptr<const FileTree> tree, const GameVersion& version,
              Diagnostics& diagnostics) {
  Pack pack{.name = std::move(name), .tree = std::move(tree), .rules = version.rules};
  Location metadata_file{pack.name, "pack.mcmeta"};
  try {
    if (const std::optional<Json> metadata = ReadJson(*pack.tree, "pack.mcmeta")) {
      ApplyMetadata(pack, *metadata, version);
      return pack;
    }
  } catch (const Error& error) {
    if (error.fault() == Fault::kSystem) throw;
    metadata_file.line = error.line();
    diagnostics.insert({Severity::kPackFault, metadata_file, error.what()});
    return pack;
  }
  if (!HasAssets(*pack.tree)) FailNotAPack(pack.name, *pack.tree);
  const bool is_mod = pack.tree->Find("META-INF/MANIFEST.MF") || pack.tree->Find("fabric.mod.json");
  if (!is_mod)
    diagnostics.insert(
        {Severity::kWarning, metadata_file, "the file is missing, so the game would not offer this pack"});
  return pack;
}

}  // namespace coreshot
