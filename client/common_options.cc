#include "client/common_options.h"

namespace coreshot {

v1::RenderRequest CommonOptions::Request(LocalFiles& files) const {
  v1::RenderRequest request = settings;
  for (const std::filesystem::path& jar : assets) *request.add_assets() = files.DescribePack(jar);
  for (const std::filesystem::path& pack : packs) *request.add_packs() = files.DescribePack(pack);
  for (const auto& [name, path] : skins) {
    v1::Skin& skin = *request.mutable_scene()->add_skins();
    skin.set_name(name);
    *skin.mutable_png() = files.Describe(path);
  }
  return request;
}

}  // namespace coreshot
