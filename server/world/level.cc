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
  const std::string_view dimension = tag["Dimension"].type() == NbtType::kString ? tag["Dimension"].String() : "";
  if (dimension == "minecraft:overworld") player.dimension = Dimension::kOverworld;
  if (dimension == "minecraft:the_nether") player.dimension = Dimension::kNether;
  if (dimension == "minecraft:the_end") player.dimension = Dimension::kEnd;
  return player;
}

}  // namespace

Level ReadLevel(Bytes file) {
  const NbtDocument document(std::move(file));
  const Nbt data = document.root()["Data"];
  if (!data) FailInput("not a level.dat: the tag \"Data\" is missing");
  const Nbt settings = data["WorldGenSettings"];
  Level level{
      .seed = settings["seed"].IntOr(0),
      .flat = settings["dimensions"]["minecraft:overworld"]["generator"]["type"].StringOr("") == "minecraft:flat",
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
