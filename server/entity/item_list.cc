#include "entity/item_list.h"

#include "base/digest.h"
#include "entity/item_mesher.h"
#include "pack/item_cases.h"

namespace coreshot {
namespace {

// The same for lists that draw the same.
std::string Fingerprint(const DrawList& list) {
  Sha256 hash;
  for (const Batch* batch : list.InDrawOrder()) {
    if (const auto* const file = std::get_if<ResourceId>(&batch->texture)) hash.AddField(file->text());
    hash.AddField({reinterpret_cast<const char*>(batch->quads.data()), std::span(batch->quads).size_bytes()});
  }
  return hash.Raw();
}

}  // namespace

std::vector<std::string> AllItems(Resources& resources) {
  std::vector<std::string> names;
  for (const ResourceId& item : resources.items().Names()) names.push_back(item.Short());
  return names;
}

std::vector<std::string> BlockItems(Resources& resources) {
  std::vector<std::string> names = AllItems(resources);
  std::erase_if(names, [&](const std::string& name) {
    return resources.stack().Find(ResourceId(name).AssetPath("blockstates/", ".json")) == nullptr;
  });
  return names;
}

std::vector<std::string> ChangedItems(const Canvas& canvas, DisplayContext context) {
  std::vector<std::string> changed;
  const ItemLibrary& items = canvas.resources.items();
  for (const ResourceId& item : items.Names()) {
    const ItemLibrary::Source source = items.SourceOf(item);
    std::set<std::string> seen;
    for (std::string& text : ItemCases(item, source)) {
      Canvas scratch = canvas.Blank();
      source.file->Try(scratch.diagnostics, [&] { AddItem(scratch, ItemStack::Parse(text), context, {}); });
      const bool is_new = seen.insert(Fingerprint(scratch.list)).second;
      if (is_new && (source.file->IsUsers() || scratch.shows_users_files)) changed.push_back(std::move(text));
    }
  }
  return changed;
}

}  // namespace coreshot
