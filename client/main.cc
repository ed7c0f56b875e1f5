#include <CLI/CLI.hpp>
#include <map>

#include "base/process.h"
#include "base/text.h"
#include "client/option_values.h"
#include "client/render_command.h"

namespace coreshot {
namespace {

// Adds options that set fields of a request, under one heading of the help. Ranges are the server's to check.
class Options {
 public:
  Options(CLI::App& app, std::string heading) : app_(app), heading_(std::move(heading)) {}

  template <typename Message, typename T>
  CLI::Option* Number(const char* name, Message* message, void (Message::*set)(T), const char* help) {
    return app_.add_option_function<T>(
                   name, [=](const T& value) { (message->*set)(value); }, help)
        ->group(heading_)
        ->type_name("N");
  }

  template <typename Message>
  CLI::Option* Flag(const char* name, Message* message, void (Message::*set)(bool), const char* help) {
    return app_.add_flag_function(name, [=](std::int64_t count) { (message->*set)(count > 0); }, help)->group(heading_);
  }

  // A flag that may also be given a strength, as --rain=0.5.
  template <typename Message>
  CLI::Option* Strength(const char* name, Message* message, void (Message::*set)(float), const char* help) {
    return Number(name, message, set, help)->expected(0, 1)->default_str("1")->type_name("0..1");
  }

  template <typename Message, typename Enum>
  CLI::Option* Choice(const char* name, Message* message, void (Message::*set)(Enum),
                      const std::map<std::string, std::type_identity_t<Enum>>& choices, const char* help) {
    return Text(
               name, "", [=](const std::string& word) { (message->*set)(choices.at(word)); }, help)
        ->check(CLI::IsMember(choices));
  }

  CLI::Option* Text(const char* name, const char* shape, const std::function<void(const std::string&)>& use,
                    const char* help) {
    return app_.add_option_function<std::string>(name, use, help)->group(heading_)->type_name(shape);
  }

  // One value each time, so that an input may follow it.
  CLI::Option* Each(const char* name, const char* shape, const std::function<void(const std::string&)>& use,
                    const char* help) {
    const auto use_all = [use](const std::vector<std::string>& values) { std::ranges::for_each(values, use); };
    return app_.add_option_function<std::vector<std::string>>(name, use_all, help)
        ->allow_extra_args(false)
        ->group(heading_)
        ->type_name(shape);
  }

 private:
  CLI::App& app_;
  std::string heading_;
};

void AddSceneOptions(CLI::App& app, RenderCommand& command) {
  v1::RenderRequest& request = command.settings;
  v1::Scene& scene = *request.mutable_scene();
  CLI::Option* const inputs = app.add_option(
      "INPUT", command.inputs, "World folders, .mca, .schem or .mcfunction files; none draws the demo scene");
  app.add_option("-o,--output", command.output, "A .png file, or a folder")->required()->type_name("FILE|DIR");
  app.add_option("--server", command.server, "Default: a private one")
      ->envname("CORESHOT_SERVER")
      ->type_name("HOST:PORT");
  app.add_flag("--json", command.json, "Print each reply as a line of JSON");

  Options options(app, "Scene and packs");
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
  options.Text("--biome", "NAME", [&](auto& name) { scene.set_biome(Printable(name)); }, "For a scene without biomes");
  options.Each(
      "--assets", "JAR|DIR", [&](auto& path) { command.assets.emplace_back(path); },
      "The game's client jar; repeatable; also CORESHOT_ASSETS");
  options.Text(
      "--game", "VERSION", [&](auto& name) { request.set_game_version(Printable(name)); }, "Default: the jar's");
  options.Each(
      "--pack", "DIR|ZIP", [&](auto& path) { command.packs.emplace_back(path); }, "Repeatable; later packs win");
  options.Flag("--strict", &request, &v1::RenderRequest::set_strict, "Fail on anything that is wrong in a pack");
}

void AddCameraOptions(CLI::App& app, v1::RenderRequest& request) {
  v1::Camera* const camera = request.mutable_camera();
  Options options(app, "Camera");
  options.Text("--size", "WxH", [&](auto& text) { *request.mutable_output() = ParseSize(text); }, "Default 1280x720");
  CLI::Option* const position = options.Text(
      "--pos", "X,Y,Z", [=](auto& text) { *camera->mutable_position() = ParsePosition("--pos", text); }, "The eye");
  options.Number("--yaw", camera, &v1::Camera::set_yaw, "Degrees: 0 looks south, 90 west");
  options.Number("--pitch", camera, &v1::Camera::set_pitch, "Degrees: positive looks down");
  options.Number("--fov", camera, &v1::Camera::set_fov, "Vertical degrees (default 70)");
  options
      .Choice("--view", camera, &v1::Camera::set_view,
              {{"iso", v1::VIEW_ISO},
               {"top", v1::VIEW_TOP},
               {"bottom", v1::VIEW_BOTTOM},
               {"north", v1::VIEW_NORTH},
               {"south", v1::VIEW_SOUTH},
               {"west", v1::VIEW_WEST},
               {"east", v1::VIEW_EAST}},
              "Orthographic and fitted, from that side")
      ->excludes(position);
}

void AddEnvironmentOptions(CLI::App& app, v1::Environment* environment) {
  using Environment = v1::Environment;
  Options options(app, "Environment");
  options.Choice("--dimension", environment, &Environment::set_dimension,
                 {{"overworld", v1::DIMENSION_OVERWORLD}, {"nether", v1::DIMENSION_NETHER}, {"end", v1::DIMENSION_END}},
                 "");
  options.Number("--time", environment, &Environment::set_time_ticks, "Time of day in ticks (default 6000, noon)");
  options.Number("--game-time", environment, &Environment::set_game_time_ticks, "World age in ticks (default 0)");
  options.Strength("--rain", environment, &Environment::set_rain, "Sky, fog and light only");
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

void AddShaderOptions(CLI::App& app, v1::RenderRequest& request) {
  v1::PostEffects* const post = request.mutable_post();
  Options options(app, "Uniforms and post effects");
  options.Each(
      "--set", "NAME=V[,V...]", [&](auto& text) { *request.add_uniforms() = ParseOverride(text); },
      "Override a uniform, matrices column by column; repeatable");
  options.Each(
      "--post", "NAME", [=](auto& name) { post->add_effects(Printable(name)); }, "Run a post effect; repeatable");
  options.Flag("--fabulous,!--no-fabulous", post, &v1::PostEffects::set_improved_transparency,
               "Improved transparency (default: on when a pack replaces its chain)");
  options.Number("--warm-up", post, &v1::PostEffects::set_warm_up_frames, "Frames to draw first, one tick apart");
}

int Main(int argc, char** argv) {
  CLI::App app("Draws Minecraft worlds and structures through a resource pack's own core shaders.", "coreshot");
  app.set_version_flag("--version", CORESHOT_VERSION);
  app.require_subcommand(1);
  RenderCommand command;
  CLI::App& render = *app.add_subcommand("render", "Draw PNGs");
  AddSceneOptions(render, command);
  AddCameraOptions(render, command.settings);
  AddEnvironmentOptions(render, command.settings.mutable_environment());
  AddVideoOptions(render, command.settings.mutable_video());
  AddShaderOptions(render, command.settings);
  try {
    app.parse(argc, argv);
  } catch (const CLI::ParseError& error) {
    return app.exit(error) == 0 ? kDone : kWrongInput;
  }
  if (const auto jars = GetEnvironment("CORESHOT_ASSETS"); jars && command.assets.empty()) {
    for (const std::string_view jar : Split(*jars, ':')) command.assets.emplace_back(jar);
  }
  return RunRender(command);
}

}  // namespace
}  // namespace coreshot

int main(int argc, char** argv) {
  return coreshot::RunMain("coreshot", [&] { return coreshot::Main(argc, argv); });
}
