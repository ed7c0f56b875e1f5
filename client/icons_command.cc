#include "client/icons_command.h"

#include <absl/strings/ascii.h>

#include "base/file.h"
#include "base/text.h"
#include "client/connection.h"
#include "client/contact_sheet.h"
#include "client/report.h"
#include "client/reporter.h"
#include "coreshot/internal/client.pb.h"

namespace coreshot {
namespace {

// Letters, digits and _ stay; any run of other characters becomes one -.
std::string Slug(std::string_view text) {
  std::string slug;
  for (const char c : text) {
    const bool plain = absl::ascii_isalnum(c) || c == '_' || (c == '.' && !slug.empty());
    if (plain) slug += absl::ascii_tolower(c);
    if (!plain && !slug.empty() && slug.back() != '-') slug += '-';
  }
  return slug.substr(0, std::min<std::size_t>(slug.find_last_not_of('-') + 1, 100));
}

// <namespace>/<item>.png, with any components after the item's name. No two are alike, and none leaves the folder.
std::vector<std::string> FileNames(const std::vector<std::string>& items) {
  std::vector<std::string> names;
  std::set<std::string> taken;
  for (const std::string_view item : items) {
    const std::string_view id = item.substr(0, item.find_first_of("[{ "));
    const std::size_t colon = id.find(':');
    std::string name = colon == std::string_view::npos ? "minecraft" : Slug(id.substr(0, colon));
    if (name.empty()) name = "minecraft";
    for (const std::string_view part : Split(id.substr(colon + 1), '/')) name += "/" + Slug(part);
    if (id.size() < item.size()) name += "-" + Slug(item.substr(id.size()));
    std::string free = name;
    for (int copy = 2; !taken.insert(free).second; ++copy) free = fmt::format("{}-{}", name, copy);
    names.push_back(free + ".png");
  }
  return names;
}

std::vector<std::string> ChooseItems(const IconsCommand& command, const v1::RenderRequest& common,
                                     Connection& connection, const LocalFiles& files) {
  std::vector<std::string> items;
  items.reserve(command.items.size());
  for (const std::string& item : command.items) items.push_back(Printable(Trim(item)));
  if (command.selection) {
    v1::ListItemsRequest request;
    *request.mutable_common() = common;
    request.set_selection(*command.selection);
    request.set_context(command.context);
    std::ranges::copy(connection.ListItems(request, files).items(), std::back_inserter(items));
  }
  std::set<std::string> seen;
  std::erase_if(items, [&](const std::string& item) { return !seen.insert(item).second; });
  return items;
}

}  // namespace

ExitStatus RunIcons(const IconsCommand& command) {
  if (command.items.empty() && !command.selection) FailInput("name some items, or give --all, --blocks or --changed");
  if (command.output.empty()) FailInput("-o needs the name of a folder");
  constexpr std::size_t kWorthAllWorkers = 50;
  Connection connection(command.server,
                        command.selection || command.items.size() > kWorthAllWorkers ? Load::kBatch : Load::kLone);
  LocalFiles files;
  v1::RenderBatchRequest batch;
  *batch.mutable_common() = command.Request(files);
  const std::vector<std::string> items = ChooseItems(command, batch.common(), connection, files);
  for (const std::string& item : items) {
    v1::Item& asked = *batch.add_items()->mutable_scene()->mutable_item();
    asked.set_stack(item);
    asked.set_context(command.context);
  }

  const std::vector<std::string> names = FileNames(items);
  std::optional<ContactSheet> sheet;
  if (command.sheet && !items.empty()) sheet.emplace(items.size(), batch.common().output());
  std::vector<bool> written(items.size());
  Reporter reporter(command, items.size(), /*is_batch=*/true);
  connection.RenderBatch(batch, files, [&](std::size_t index, v1::RenderResponse response) {
    if (response.has_png()) {
      WriteFile(command.output / names.at(index), response.png());
      if (sheet) sheet->Add(index, response.png());
      written[index] = true;
    }
    reporter.Report({items.at(index), command.output / names[index], std::move(response)});
  });

  internal::IconIndex index;
  for (std::size_t i = 0; i < items.size(); ++i) {
    if (!written[i]) continue;
    internal::IconIndex::Icon& icon = *index.add_icons();
    icon.set_item(items[i]);
    icon.set_file(names[i]);
    if (!sheet) continue;
    icon.set_sheet_x(sheet->CornerOf(i).first);
    icon.set_sheet_y(sheet->CornerOf(i).second);
  }
  if (sheet) {
    index.set_sheet_cell_width(sheet->cell_width());
    index.set_sheet_cell_height(sheet->cell_height());
    WriteFile(command.output / "sheet.png", sheet->Png());
  }
  if (command.index) WriteFile(command.output / "index.json", ToJson(index) + "\n");
  return reporter.Finish();
}

}  // namespace coreshot
