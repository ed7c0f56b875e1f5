#include <CLI/CLI.hpp>

#include "base/process.h"
#include "base/text.h"
#include "client/camera_command.h"
#include "client/icons_command.h"
#include "client/option_builder.h"
#include "client/option_values.h"
#include "client/render_command.h"

namespace coreshot {
namespace {

void AddCommonOptions(CLI::App& app, CommonOptions& command) {
  v1::RenderRequest& request = command.settings;
  v1::Output* const output = request.mutable_output();
  app.add_option("--server", command.server, "Default: a private one")
      ->envname("CORESHOT_SERVER")
      ->type_name("HOST:PORT");
  app.add_flag("--json", command.json, "Print each reply as a line of JSON");

  Options packs(app, "Packs");
  packs.Each(
      "--assets", "JAR|DIR", [&](auto& path) { command.assets.emplace_back(path); },
      "The game's client jar; repeatable; also CORESHOT_ASSETS");
  packs.Text("--game", "VERSION", [&](auto& name) { request.set_game_version(Printable(name)); }, "Default: the jar's");
  packs.Each("--pack", "DIR|ZIP", [&](auto& path) { command.packs.emplace_back(path); }, "Repeatable; later packs win");
  packs.Each(
      "--set", "NAME=V[,V...]", [&](auto& text) { *request.add_uniforms() = ParseOverride(text); },
      "Override a uniform, matrices column by column; repeatable");
  packs.Flag("--strict", &request, &v1::RenderRequest::set_strict, "Fail on anything that is wrong in a pack");

  Options picture(app, "Picture and camera");
  picture.Text(
      "--size", "WxH", [=](auto& text) { output->MergeFrom(ParseSize(text)); }, "Default 1280x720, or 256 for icons");
  picture.Number("--yaw", request.mutable_camera(), &v1::Camera::set_yaw, "Degrees: 0 looks south, 90 west");
  picture.Number("--pitch", request.mutable_camera(), &v1::Camera::set_pitch, "Degrees: positive looks down");
  picture.Number("--fov", request.mutable_camera(), &v1::Camera::set_fov, "Vertical degrees (default 70)");
}

void AddPictureOptions(CLI::App& app, CommonOptions& command, const char* output_help) {
  v1::Output* const output = command.settings.mutable_output();
  app.add_option("-o,--output", command.output, output_help)->required()->type_name("PATH");
  Options packs(app, "Packs");
  packs.Each(
      "--skin", "NAME=FILE", [&](auto& text) { command.skins.emplace_back(ParseSkin(text)); },
      "A player's skin; repeatable");
  Options picture(app, "Picture and camera");
  picture.Text(
      "--background", "COLOR", [=](auto& text) { output->set_background(ParseColor(text)); },
      "#rrggbb[aa], black, white or transparent; replaces the sky");
  picture.Number("--supersample", output, &v1::Output::set_supersample, "Draw N times as large, and scale down");
}

// Where the camera is. These come before --pos, which defers to them.
void AddPlaceOptions(CLI::App& app, v1::RenderRequest& request) {
  Options scene(app, "Scene");
  scene.Text(
      "--biome", "NAME", [&](auto& name) { request.mutable_scene()->set_biome(Printable(name)); },
      "For a scene without biomes");
  scene.Text(
      "--dimension", "NAME", [&](auto& name) { SetDimension(request, name); },
      "overworld, nether, end, or a data pack's namespace:name");
  v1::Camera* const camera = request.mutable_camera();
  Options options(app, "Picture and camera");
  options.Text(
      "--look-at", "X,Y,Z", [=](auto& text) { *camera->mutable_look_at() = ParsePosition("--look-at", text); },
      "Turn from --pos to this point, or follow it at --distance");
  options.Number("--distance", camera, &v1::Camera::set_distance, "Put the eye this far behind --look-at");
  options.Text(
      "--pos", "X,Y,Z|LINE", [&](auto& text) { SetEye(request, text); }, "The eye, or the line that F3+C copies");
  options.Number("--roll", camera, &v1::Camera::set_roll, "Degrees: positive leans to the right");
  options.Number("--zoom", camera, &v1::Camera::set_zoom, "Orthographic, with N pixels to a block");
}

void AddInspectOptions(CLI::App& app, v1::Inspection* inspect) {
  Options options(app, "Inspection");
  options.Each(
      "--pixel", "X,Y", [=](auto& text) { *inspect->add_pixels() = ParsePixel(text); },
      "Say what is at this pixel; repeatable");
  options.Flag("--depth", inspect, &v1::Inspection::set_depth, "Also write NAME.depth.png");
  options.Flag("--lightmap", inspect, &v1::Inspection::set_lightmap, "Also write NAME.lightmap.png");
  options.Each(
      "--atlas", "ATLAS", [=](auto& name) { inspect->add_atlases(Printable(name)); },
      "Also write NAME.atlas-ATLAS.png, such as for blocks; repeatable");
}

void AddQueryOptions(CLI::App& app, CameraCommand& command) {
  Options options(app, "Options");
  options.Each(
      "--point", "X,Y,Z", [&](auto& text) { *command.query.add_points() = ParsePosition("--point", text); },
      "Follow this world position to its pixel; repeatable");
  app.add_flag("--glsl", command.glsl, "Print constants to paste into a shader")->excludes("--json");
  app.add_option("--plot", command.plot, "Draw the frustum, the fog and the points")->type_name("FILE.svg");
  Options(app, "Scene")
      .Choice("--in", &command.query, &v1::QueryCameraRequest::set_medium, ChoicesOf<v1::Medium>("MEDIUM_"),
              "What the eye is in (default air)");
}

void AddSceneOptions(CLI::App& app, RenderCommand& command) {
  v1::Scene& scene = *command.settings.mutable_scene();
  CLI::Option* const inputs = app.add_option(
      "INPUT", command.inputs,
      "Worlds, regions, schematics, structures, functions, or folders of them; none draws the demo scene");
  app.add_flag("--force", command.force, "Draw even the pictures of a folder that are up to date");

  Options options(app, "Scene");
  CLI::Option* const block = options.Text(
      "--block", "STATE", [&](auto& text) { scene.set_block(Printable(text)); },
      "Draw one block, such as 'oak_stairs[facing=east]'");
  block->excludes(inputs);
  options.Text(
             "--sketch", "FILE", [&](auto& path) { command.sketch = path; }, "Draw a Shadertoy-style mainImage()")
      ->excludes(inputs, block);
  options.Text(
      "--origin", "X,Y,Z", [&](auto& text) { *scene.mutable_function_origin() = ParseBlockPosition("--origin", text); },
      "What ~ means in a function");
  options.Text(
      "--crop", "X,Y,Z,X,Y,Z", [&](auto& text) { ParseCrop(text, *scene.mutable_crop()); },
      "Leave out all but this box");
  app.add_option_function<int>(
         "--min-y", [&](int y) { scene.mutable_crop()->set_min_y(y); }, "Leave out what is lower")
      ->group("Scene");
  app.add_option_function<int>(
         "--max-y", [&](int y) { scene.mutable_crop()->set_max_y(y); }, "Leave out what is higher")
      ->group("Scene");

  Options camera(app, "Picture and camera");
  const auto views = ChoicesOf<v1::View>("VIEW_");
  const auto add_view = [&command, views](const std::string& name) {
    if (std::ranges::count(command.views, views.at(name)) == 0) command.views.push_back(views.at(name));
  };
  camera.Each("--view", "", add_view, "Orthographic and fitted, from that side; repeatable")
      ->delimiter(',')
      ->check(CLI::IsMember(views))
      ->excludes("--pos");
}

void AddHudOptions(CLI::App& app, v1::Hud* hud) {
  Options options(app, "Hand and GUI");
  options.Text("--hand", "ITEM", [=](auto& item) { hud->set_hand(Printable(item)); }, "The item in the player's hand");
  options.InOrder(
      "--text", "TEXT", [=](auto& text) { hud->add_elements()->set_text(PrintableLines(text)); },
      "Plain text or a text component; repeatable");
  options.InOrder(
      "--sprite", "NAME", [=](auto& name) { hud->add_elements()->set_sprite(Printable(name)); },
      "Such as widget/button; repeatable");
  const auto place = [=](const std::string& text) {
    if (hud->elements().empty()) FailInput("--at comes after the --text or --sprite that it places");
    ParsePlace(text, *hud->mutable_elements()->rbegin());
  };
  options.InOrder("--at", "X,Y[,W,H]", place,
                  "Places the --text or --sprite before it, in GUI units (default: the middle)");
  options.Number("--gui-scale", hud, &v1::Hud::set_gui_scale, "Pixels to a GUI unit (default: as the game's Auto)");
}

void AddIconOptions(CLI::App& app, IconsCommand& command) {
  *command.settings.mutable_output() = ParseSize("256");
  app.add_option("ITEM", command.items,
                 "As in a give command, such as 'diamond_sword[custom_model_data={floats:[3]}]'");
  const auto selector = [&](const char* name, v1::ItemSelection selection, const char* help) {
    return app.add_flag_callback(name, [&command, selection] { command.selection = selection; }, help);
  };
  CLI::Option* const all = selector("--all", v1::ITEM_SELECTION_ALL, "Every item");
  CLI::Option* const blocks =
      selector("--blocks", v1::ITEM_SELECTION_BLOCKS, "Every item that has a blockstate")->excludes(all);
  selector("--changed", v1::ITEM_SELECTION_CHANGED, "What the packs add or alter")->excludes(all, blocks);
  const auto contexts = ChoicesOf<v1::DisplayContext>("DISPLAY_CONTEXT_");
  app.add_option_function<std::string>(
         "--context", [&command, contexts](const std::string& name) { command.context = contexts.at(name); },
         "Default gui")
      ->check(CLI::IsMember(contexts));
  app.add_flag("--sheet", command.sheet, "Also write sheet.png, with all of them");
  app.add_flag("--index", command.index, "Also write index.json");
}

void AddEnvironmentOptions(CLI::App& app, v1::Environment* environment) {
  using Environment = v1::Environment;
  Options options(app, "Environment");
  options.Number("--time", environment, &Environment::set_time_ticks, "Time of day in ticks (default 6000, noon)");
  options.Number("--game-time", environment, &Environment::set_game_time_ticks, "World age in ticks (default 0)");
  options.Strength("--rain", environment, &Environment::set_rain, "Rain or snow");
  options.Strength("--thunder", environment, &Environment::set_thunder, "");
  options.Strength("--night-vision", environment, &Environment::set_night_vision, "");
  options.Strength("--darkness", environment, &Environment::set_darkness, "");
  options.Flag("--blindness", environment, &Environment::set_blindness, "");
}

void AddVideoOptions(CLI::App& app, v1::VideoSettings* video) {
  using Video = v1::VideoSettings;
  Options options(app, "Video settings");
  options.Number("--render-distance", video, &Video::set_render_distance_chunks, "Chunks (default 8)");
  options.Flag("--smooth-lighting,!--no-smooth-lighting", video, &Video::set_smooth_lighting, "Default on");
  options.Number("--biome-blend", video, &Video::set_biome_blend, "Radius, 0 to 7 (default 2)");
  options.Number("--mipmap-levels", video, &Video::set_mipmap_levels, "0 to 4 (default 4)");
  options.Number("--gamma", video, &Video::set_gamma, "Brightness, 0 to 1 (default 0.5)");
  options.Choice("--clouds", video, &Video::set_clouds,
                 {{"fancy", v1::CLOUDS_FANCY}, {"fast", v1::CLOUDS_FAST}, {"off", v1::CLOUDS_OFF}}, "Default fancy");
  options.Number("--cloud-distance", video, &Video::set_cloud_distance_chunks, "Chunks (default 128)");
  options.Flag("--rgss", video, &Video::set_rgss, "RGSS texture filtering (UseRgss)");
  options.Number("--glint-alpha", video, &Video::set_glint_alpha, "GlintAlpha (default 0.75)");
  options.Number("--menu-blur", video, &Video::set_menu_blur_radius, "MenuBlurRadius, 0 to 10 (default 5)");
}

void AddPostOptions(CLI::App& app, v1::RenderRequest& request) {
  v1::PostEffects* const post = request.mutable_post();
  Options options(app, "Post effects");
  options.Each(
      "--post", "NAME", [=](auto& name) { post->add_effects(Printable(name)); }, "Run a post effect; repeatable");
  options.Flag("--fabulous,!--no-fabulous", post, &v1::PostEffects::set_improved_transparency,
               "Improved transparency (default: on when a pack replaces its chain)");
  options.Number("--warm-up", post, &v1::PostEffects::set_warm_up_frames, "Frames to draw first, one tick apart");
}

int Main(int argc, char** argv) {
  CLI::App app("Draws Minecraft worlds, structures and items through a resource pack's own core shaders.", "coreshot");
  app.set_version_flag("--version", CORESHOT_VERSION);
  app.require_subcommand(1);
  RenderCommand render;
  CLI::App& render_app = *app.add_subcommand("render", "Draw worlds and structures");
  AddCommonOptions(render_app, render);
  AddPictureOptions(render_app, render, "A .png file, or a folder");
  AddPlaceOptions(render_app, render.settings);
  AddSceneOptions(render_app, render);
  AddEnvironmentOptions(render_app, render.settings.mutable_environment());
  AddVideoOptions(render_app, render.settings.mutable_video());
  AddPostOptions(render_app, render.settings);
  AddHudOptions(render_app, render.settings.mutable_hud());
  AddInspectOptions(render_app, render.settings.mutable_inspect());

  IconsCommand icons;
  CLI::App& icons_app = *app.add_subcommand("icons", "Draw items");
  AddCommonOptions(icons_app, icons);
  AddPictureOptions(icons_app, icons, "A folder");
  AddIconOptions(icons_app, icons);
  AddEnvironmentOptions(icons_app, icons.settings.mutable_environment());
  AddVideoOptions(icons_app, icons.settings.mutable_video());

  CameraCommand camera;
  CLI::App& camera_app = *app.add_subcommand("camera", "Print the uniforms of a camera, and where points land");
  AddCommonOptions(camera_app, camera);
  AddPlaceOptions(camera_app, camera.settings);
  AddQueryOptions(camera_app, camera);
  AddEnvironmentOptions(camera_app, camera.settings.mutable_environment());
  AddVideoOptions(camera_app, camera.settings.mutable_video());

  try {
    app.parse(argc, argv);
  } catch (const CLI::ParseError& error) {
    return app.exit(error) == 0 ? kDone : kWrongInput;
  }
  const auto jars = GetEnvironment("CORESHOT_ASSETS");
  for (CommonOptions* command : std::array<CommonOptions*, 3>{&render, &icons, &camera}) {
    if (!jars || !command->assets.empty()) continue;
    for (const std::string_view jar : Split(*jars, ':')) command->assets.emplace_back(jar);
  }
  return camera_app ? RunCamera(camera) : icons_app ? RunIcons(icons) : RunRender(render);
}

}  // namespace
}  // namespace coreshot

int main(int argc, char** argv) {
  return coreshot::RunMain("coreshot", [&] { return coreshot::Main(argc, argv); });
}
