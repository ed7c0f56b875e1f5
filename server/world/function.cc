#include "world/function.h"

#include <absl/strings/ascii.h>

#include <cmath>
#include <map>

#include "base/limits.h"
#include "base/text.h"

namespace coreshot {
namespace {

// A command's arguments: runs of text between spaces, where brackets and quotes protect spaces.
class Arguments {
 public:
  explicit Arguments(std::string_view command) : rest_(command) {}

  [[nodiscard]] bool AtEnd() const { return rest_.empty(); }

  std::string_view Next(std::string_view what) {
    if (AtEnd()) FailInput("expected {} before the end of the command", what);
    int depth = 0;
    char quote = 0;
    std::size_t end = 0;
    for (; end < rest_.size() && (depth > 0 || !absl::ascii_isspace(rest_[end])); ++end) {
      const char c = rest_[end];
      if (quote != 0) {
        if (c == '\\') ++end;
        if (c == quote) quote = 0;
      } else if (depth > 0 && (c == '"' || c == '\'')) {
        quote = c;
      } else {
        depth += static_cast<int>(c == '[' || c == '{') - static_cast<int>(c == ']' || c == '}');
      }
    }
    if (depth > 0) FailInput("a bracket is not closed in \"{:.60}\"", rest_);
    const std::string_view argument = rest_.substr(0, end);
    rest_ = Trim(rest_.substr(end));
    return argument;
  }

 private:
  std::string_view rest_;
};

class CommandReader {
 public:
  CommandReader(glm::ivec3 origin, Palette& palette, const BlockLibrary& blocks)
      : origin_(origin), palette_(palette), blocks_(blocks) {}

  Fill Read(Arguments arguments, bool is_fill) {
    const glm::ivec3 first = ReadPosition(arguments);
    const glm::ivec3 second = is_fill ? ReadPosition(arguments) : first;
    Fill fill{.box = {glm::min(first, second), glm::max(first, second)}, .state = ReadState(arguments.Next("a block"))};
    for (bool filter_may_follow = false; !arguments.AtEnd();) {
      const std::string_view word = arguments.Next("a mode");
      if (word.starts_with('#') && !filter_may_follow) FailInput("a comment must have a line of its own");
      if (word == "keep") {
        fill.filter = BlockState{ResourceId("air")};
      } else if (is_fill && (word == "outline" || word == "hollow")) {
        fill.part = word == "hollow" ? Fill::Part::kHollow : Fill::Part::kOutline;
      } else if (word != "replace" && word != "destroy" && word != "strict") {
        if (!filter_may_follow) FailInput("expected a mode such as replace or keep, found \"{:.60}\"", word);
        fill.filter = ReadFilter(word);
      }
      filter_may_follow = is_fill && word == "replace";
    }
    return fill;
  }

 private:
  static std::string_view WithoutData(std::string_view block) { return block.substr(0, block.find('{')); }

  glm::ivec3 ReadPosition(Arguments& arguments) const {
    glm::ivec3 position;
    for (int axis = 0; axis < 3; ++axis) {
      const std::string_view word = arguments.Next("a coordinate");
      // A function runs facing south, where ^ has the axes of ~.
      const bool relative = word.starts_with('~') || word.starts_with('^');
      const std::optional<double> number = !relative          ? std::optional<double>(ParseInt(word))
                                           : word.size() == 1 ? 0
                                                              : ParseNumber(word.substr(1));
      if (!number) FailInput("expected a coordinate, found \"{:.60}\"", word);
      const double value = std::floor(*number) + (relative ? origin_[axis] : 0);
      if (std::abs(value) > (axis == 1 ? limits::kWorldHeightBlocks : limits::kWorldRadiusBlocks)) {
        FailInput("the coordinate {} is outside the world", word);
      }
      position[axis] = static_cast<int>(value);
    }
    return position;
  }

  StateId ReadState(std::string_view block) {
    const std::string text(WithoutData(block));
    if (const auto found = states_.find(text); found != states_.end()) return found->second;
    return states_[text] = palette_.Add(ParseTypedBlock(text, blocks_));
  }

  [[nodiscard]] BlockState ReadFilter(std::string_view block) const {
    if (block.starts_with('#')) FailInput("block tags such as {:.60} are not supported", block);
    return {ParseTypedBlock(WithoutData(block), blocks_).block, BlockState::Parse(WithoutData(block)).properties};
  }

  glm::ivec3 origin_;
  Palette& palette_;
  const BlockLibrary& blocks_;
  std::map<std::string, StateId> states_;
};

// Each command with the line that it starts on. A backslash continues a line.
std::vector<std::pair<int, std::string>> Commands(std::string_view text) {
  std::vector<std::pair<int, std::string>> commands;
  bool continued = false;
  int number = 0;
  for (std::string_view line : Split(text, text.find('\n') == std::string_view::npos ? '\r' : '\n')) {
    ++number;
    line = Trim(line);
    if (!continued) commands.emplace_back(number, "");
    continued = line.ends_with('\\');
    commands.back().second += line.substr(0, line.size() - (continued ? 1 : 0));
  }
  std::erase_if(commands,
                [](const auto& command) { return command.second.empty() || command.second.starts_with('#'); });
  return commands;
}

}  // namespace

std::vector<Fill> ReadFunction(const FunctionFile& file, Palette& palette, const BlockLibrary& blocks,
                               Diagnostics& diagnostics) {
  CommandReader reader(file.origin, palette, blocks);
  std::vector<Fill> fills;
  std::map<std::string, std::vector<int>> skipped;
  for (const auto& [line, command] : NamingFile(file.name, [&] { return Commands(TextOf(file.content.view())); })) {
    try {
      Arguments arguments(command);
      std::string_view name = arguments.Next("a command");
      if (name.starts_with('/')) name.remove_prefix(1);  // as pasted from the chat
      if (name.starts_with("minecraft:")) name.remove_prefix(name.find(':') + 1);
      if (name == "setblock" || name == "fill") {
        fills.push_back(reader.Read(arguments, name == "fill"));
      } else if (!name.empty() && name.find_first_not_of("abcdefghijklmnopqrstuvwxyz-$") == std::string_view::npos) {
        skipped[std::string(name)].push_back(line);
      } else {
        FailInput("expected a command, found \"{:.40}\"", name);
      }
    } catch (const Error& error) {
      FailInput("{}:{}: {}", file.name, line, error.what());
    }
  }
  for (const auto& [name, lines] : skipped) {
    diagnostics.insert({Severity::kWarning,
                        {.file = file.name, .line = lines.front()},
                        fmt::format("\"{}\" is skipped{}: only setblock and fill are run", name,
                                    lines.size() > 1 ? fmt::format(" on {} lines", lines.size()) : "")});
  }
  return fills;
}

}  // namespace coreshot
