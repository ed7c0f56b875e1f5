#include "world/level.h"

#include <algorithm>
#include <cmath>

#include "base/limits.h"
#include "world/nbt.h"

namespace coreshot {
namespace {

std::optional<Level::Player> ReadPlayer(const Nbt& tag) {
  std::vector<double> numbers;
  for (const char* list : {"Pos", "Rotation"}) {
    for (const Nbt& item : tag[list].Children()) numbers.push_back(item.Number());
  }
  const auto sane = [](double number) { return std::abs(number) <= limits::kWorldRadiusBlocks; };
  if (numbers.size() != 5 || !std::ranges::all_of(numbers, sane)) return std::nullopt;
  Level::Player player{{numbers[0], numbers[1], numbers[2]}, {numbers[3], numbers[4]}};
  const Nbt given = tag["Dimension"];  // a number until 1.15
  const std::string dimension =
      given.type() == NbtType::kString ? std::string(given.String()) : std::to_string(given.IntOr(0));
  if (dimension == "minecraft:overworld" || dimension == "0") player.dimension = Dimension::kOverworld;
  if (dimension == "minecraft:the_nether" || dimension == "-1") player.dimension = Dimension::kNether;
  if (dimension == "minecraft:the_end" || dimension == "1") player.dimension = Dimension::kEnd;
  return player;
}

}  // namespace

Level ReadLevel(Bytes file, const std::optional<Bytes>& generator_file) {
  const NbtDocument document(std::move(file));
  const Nbt data = document.root()["Data"];
  if (!data) FailInput("not a level.dat: the tag \"Data\" is missing");
  const std::optional<NbtDocument> generator(generator_file);
  const Nbt settings = generator ? generator->root()["data"] : data["WorldGenSettings"];
  Level level{
      .seed = settings["seed"].IntOr(data["RandomSeed"].IntOr(0)),
      .flat = settings["dimensions"]["minecraft:overworld"]["generator"]["type"].StringOr("") == "minecraft:flat" ||
              data["generatorName"].StringOr("") == "flat",
      .player = ReadPlayer(data["Player"]),
      .spawn = glm::ivec2(data["SpawnX"].IntOr(0), data["SpawnZ"].IntOr(0))};
  if (const Nbt position = data["spawn"]["pos"]) {
    ByteReader reader(position.Array(NbtType::kIntArray));
    const int x = reader.Big<std::int32_t>();
    reader.Take(4);
    level.spawn = {x, reader.Big<std::int32_t>()};
  }
  return level;
}

}  // namespace coreshot
