#include "pack/item_library.h"

#include "base/limits.h"
#include "base/text.h"
#include "game/block_groups.h"
#include "game/block_state.h"
#include "game/color.h"
#include "game/facts.h"

namespace coreshot {
namespace {

Json Selected(const Json& node, const ShownItem& item) {
  for (const Json& each : node["cases"].Items()) {
    const auto matches = [&](const Json& when) { return CaseMatches(node, when, item); };
    if (std::ranges::any_of(each["when"].OneOrMany(), matches)) return each["model"];
  }
  return node["fallback"];
}

// The entry with the highest threshold that the value reaches.
Json Dispatched(const Json& node, const ShownItem& item) {
  const float value = RangeValue(node, item);
  Json chosen = node["fallback"];
  float highest = std::numeric_limits<float>::lowest();
  for (const Json& entry : node["entries"].Items()) {
    const auto threshold = static_cast<float>(entry["threshold"].Number());
    if (threshold > value || threshold < highest) continue;
    highest = threshold;
    chosen = entry["model"];
  }
  return chosen;
}

// What the game drew for a model whose parent is builtin/entity, as a definition would say it.
Json BuiltInSpecial(const std::string& name) {
  const std::string dye(DyeOfName(name).value_or(Dye()).name);
  const auto special = [](std::string_view type, std::string_view key, std::string_view value) {
    return Json::Parse(fmt::format(R"({{"type": "{}", "{}": "{}"}})", type, key, value));
  };
  if (name.ends_with("_bed")) return special("bed", "texture", dye);
  if (name.ends_with("_banner")) return special("banner", "color", dye);
  if (name.ends_with("shulker_box"))
    return special("shulker_box", "texture", dye.empty() ? "shulker" : "shulker_" + dye);
  if (name.ends_with("chest"))
    return special("chest", "texture", FindByGroup(Facts("chests"), name).StringOr("normal"));
  if (groups::Contains("*_head *_skull", name)) return special("head", "kind", name.substr(0, name.rfind('_')));
  return groups::Contains("conduit decorated_pot shield trident", name) ? special(name, "", "") : Json();
}

std::vector<std::uint32_t> BuiltInTints(const ItemStack& stack, const BiomeLibrary& biomes) {
  const std::string name = stack.id.Short();
  std::vector<std::uint32_t> tints;
  for (const Json& tint : FindByGroup(Facts("item_tints"), name).Items())
    tints.push_back(TintColor(tint, stack, biomes));
  for (const Json& color : Facts("spawn_eggs")[name.substr(0, name.rfind("_spawn_egg"))].Items()) {
    if (name.ends_with("_spawn_egg")) tints.push_back(0xFF000000 | ReadColor(color));
  }
  return tints;
}

}  // namespace

ItemLibrary::Source ItemLibrary::SourceOf(const ResourceId& item) const {
  for (const ResourceId& name : {item, FormerName(item), CurrentName(item)}) {
    if (const Source source = SourceNamed(name); source.file != nullptr) return source;
  }
  return {};
}

ItemLibrary::Source ItemLibrary::SourceNamed(const ResourceId& item) const {
  const PackFile* const definition = stack_.Find(item.AssetPath("items/", ".json"));
  if (definition != nullptr && rules_.item_definitions) return {definition, true, item};
  const PackFile* const model = stack_.Find(item.AssetPath("models/item/", ".json"));
  // The jar may be of the other kind than the version that is asked for.
  if (!stack_.BaseRules().item_definitions || (!rules_.item_definitions && model != nullptr && model->IsUsers())) {
    return {model, false, item};
  }
  return {definition, true, item};
}

std::vector<ResourceId> ItemLibrary::Names() const {
  std::set<ResourceId> names;
  for (ResourceId& name : stack_.List("items/", ".json")) names.insert(std::move(name));
  if (!stack_.BaseRules().item_definitions) {
    for (const Json& name : ItemFacts("names").Items()) names.emplace(name.String());
  }
  std::erase_if(names,
                [&](const ResourceId& name) { return name.Short() == "air" || SourceNamed(name).file == nullptr; });
  return {names.begin(), names.end()};
}

void ItemLibrary::Require(const ItemStack& stack) const {
  if (SourceOf(stack.id).file != nullptr) return;
  const std::string name = stack.id.Short();
  const bool the_games = std::ranges::count(ItemFacts("names").Items(), name, &Json::String) > 0;
  if (the_games && stack.Get("item_model")) return;
  if (the_games && !stack_.HasClientJar()) FailForLackOfJar(name);
  std::vector<std::string> known;
  for (const ResourceId& each : Names()) known.push_back(each.Short());
  FailInput("unknown item \"{}\"{}", name, Suggest(name, known));
}

std::vector<ItemLayer> ItemLibrary::Resolve(const ShownItem& item, Diagnostics& diagnostics) {
  Require(item.stack);
  const ResourceId name(item.stack.Get("item_model").StringOr(item.stack.id.text()));
  const Source source = SourceOf(name);
  std::vector<ItemLayer> layers;
  if (source.file == nullptr) {
    diagnostics.insert({Severity::kWarning, {}, fmt::format("no pack has the item model \"{}\"", name.Short())});
  } else if (source.file->Try(diagnostics, [&] {
               if (!source.is_definition) {
                 layers.push_back(Overridden(source.name, *source.file, item, diagnostics));
                 return;
               }
               Json& definition = definitions_[source.file];
               if (!definition) definition = source.file->ReadJson();
               AddDefined(layers, definition["model"], {}, *source.file, item, diagnostics, 0);
             })) {
    return layers;
  }
  return {{&models_.MissingItem()}};
}

void ItemLibrary::AddDefined(std::vector<ItemLayer>& layers, const Json& node, Pose placement, const PackFile& file,
                             const ShownItem& item, Diagnostics& diagnostics, int depth) {
  if (depth > limits::kNesting) FailInput("the models are nested more than {} deep", limits::kNesting);
  const std::string type = KindOf(node, "type");
  if (file.pack->rules->item_transformations) placement = placement.Then(ReadTransformation(node["transformation"]));
  const auto add = [&](const Json& child) { AddDefined(layers, child, placement, file, item, diagnostics, depth + 1); };
  const auto bake = [&](std::string_view key) {
    return &models_.BakeItem(ResourceId(node[key].String()), file, diagnostics);
  };

  if (type == "model") {
    ItemLayer& layer = layers.emplace_back(ItemLayer{bake("model"), placement});
    for (const Json& tint : node["tints"].Items()) layer.tints.push_back(TintColor(tint, item.stack, biomes_));
  } else if (type == "special") {
    if (!node["model"].IsObject()) node["model"].Expected("an object");
    layers.push_back({bake("base"), placement, {}, node["model"], &file});
  } else if (type == "composite") {
    std::ranges::for_each(node["models"].Items(), add);
  } else if (type == "condition") {
    add(node[ConditionHolds(node, item) ? "on_true" : "on_false"]);
  } else if (type == "select" || type == "range_dispatch") {
    const Json chosen = type == "select" ? Selected(node, item) : Dispatched(node, item);
    if (chosen) {
      add(chosen);
      return;
    }
    diagnostics.insert({Severity::kWarning, file.AtText(type), "no case fits the item, and there is no fallback"});
    layers.push_back({&models_.MissingItem()});
  } else if (type != "empty" && type != "bundle/selected_item") {
    node["type"].Expected("model, composite, condition, select, range_dispatch, special or empty");
  }
}

ItemLayer ItemLibrary::Overridden(const ResourceId& name, const PackFile& file, const ShownItem& item,
                                  Diagnostics& diagnostics) {
  using enum DisplayContext;
  const bool in_hand = item.context != kGui && item.context != kGround && item.context != kFixed;
  const bool has_two = groups::Contains("trident spyglass", name.Short());
  const ResourceId id(name.name_space(), fmt::format("item/{}{}", name.path(), has_two && in_hand ? "_in_hand" : ""));
  const ItemModel* model = &models_.BakeItem(id, file, diagnostics);

  const auto holds = [&](const auto& test) {
    const std::optional<float> value = PredicateValue(ResourceId(test.first).Short(), item);
    return value && *value >= static_cast<float>(test.second.Number());
  };
  const std::vector<Json> overrides = model->overrides.Items();
  const auto last = std::ranges::find_if(overrides.rbegin(), overrides.rend(), [&](const Json& each) {
    return std::ranges::all_of(each["predicate"].Members(), holds);
  });
  if (last != overrides.rend()) model = &models_.BakeItem(ResourceId((*last)["model"].String()), file, diagnostics);
  return {model,
          {},
          BuiltInTints(item.stack, biomes_),
          model->built_in ? BuiltInSpecial(item.stack.id.Short()) : Json(),
          &file};
}

}  // namespace coreshot
