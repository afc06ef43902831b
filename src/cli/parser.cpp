#include "cli/parser.hpp"

#include <fmt/format.h>

#include <CLI/CLI.hpp>
#include <algorithm>

namespace maze::cli {
namespace {

void add_option(CLI::App& app, const Option& option, const std::string& group) {
  const auto set = [&option](const Words& values) {
    try {
      option.set(values);
    } catch (const UsageError& error) {
      throw UsageError(fmt::format("{}: {}", option.long_name(), error.what()));
    }
    return true;
  };
  const std::string shown_in = option.help.empty() ? "" : group;
  const std::string opposite = fmt::format("--no-{}", option.long_name().substr(2));
  if (!option.value.empty()) {
    CLI::Option* const added = app.add_option(option.names, CLI::callback_t(set), option.help)
                                   ->group(shown_in)
                                   ->option_text(option.value)
                                   ->type_name(option.value)
                                   ->multi_option_policy(option.repeats ? CLI::MultiOptionPolicy::TakeAll
                                                                        : CLI::MultiOptionPolicy::TakeLast);
    const auto undo = [set, added] {
      added->clear();  // Values act only at the end, so those given so far must go.
      set({});
    };
    if (option.undoable) app.add_flag_callback(opposite, undo)->group("")->trigger_on_parse();
    return;
  }
  // These act as they are met, so that the last of a flag and its opposite wins.
  app.add_flag_callback(
         option.names, [set] { set({"on"}); }, option.help)
      ->group(shown_in)
      ->trigger_on_parse();
  app.add_flag_callback(opposite, [set] { set({"off"}); })->group("")->trigger_on_parse();
}

void add_options(CLI::App& app, const std::vector<OptionGroup>& groups) {
  app.set_help_flag();
  for (const OptionGroup& group : groups) {
    for (const Option& option : group.options) add_option(app, option, group.title);
  }
}

template <class Parse>
Words left_over(const std::vector<OptionGroup>& groups, Parse parse_with) {
  CLI::App app;
  add_options(app, groups);
  try {
    parse_with(*app.allow_extras());
  } catch (const CLI::ParseError& error) {
    throw UsageError(error.what());
  }
  return app.remaining();
}

[[noreturn]] void refuse_option(const std::vector<OptionGroup>& groups, const std::string& word) {
  for (const OptionGroup& group : groups) {
    for (const Option& option : group.options) {
      if (!option.long_name().starts_with(word) && !word.starts_with(option.long_name())) continue;
      throw UsageError(fmt::format("unknown option {}; did you mean {}?", word, option.long_name()));
    }
  }
  throw UsageError(fmt::format("unknown option {}; a file of that name goes after --", word));
}

}  // namespace

// Operands are taken from what is left over, since CLI11 would read a file named [a,b] as a list of two.
Words parse(const std::vector<OptionGroup>& groups, Words arguments) {
  // For an empty "--wall=", CLI11 would take the next word as the value.
  for (auto word = arguments.begin(); word != arguments.end() && *word != "--"; ++word) {
    if (!word->starts_with("--") || word->find('=') != word->size() - 1) continue;
    word->pop_back();
    word = arguments.emplace(word + 1);
  }
  std::ranges::reverse(arguments);  // CLI11 takes them from the back.
  Words operands = left_over(groups, [&](CLI::App& app) { app.parse(arguments); });
  const auto mark = std::ranges::find(operands, "--");
  const auto unknown = std::find_if(operands.begin(), mark,
                                    [](const auto& word) { return word.size() > 1 && word[0] == '-'; });
  if (unknown != mark) refuse_option(groups, *unknown);
  if (mark != operands.end()) operands.erase(mark);
  return operands;
}

// The options end at the first word that is neither one nor its value, so "--wall #" starts no comment.
void parse_line(const std::vector<OptionGroup>& groups, const std::string& line) {
  const Words rest = left_over(groups, [&](CLI::App& app) { app.prefix_command()->parse(line); });
  if (rest.empty() || rest.front().starts_with('#')) return;
  throw UsageError(
      fmt::format("'{}' is not an option that a line can give{}", rest.front(),
                  rest.front().starts_with('-') ? "" : "; a line has one glob, in quotes if it has spaces"));
}

std::string help(const CommandEntry& entry) {
  const Command command = entry.make();
  const bool is_default = entry.name == commands().front().name;
  std::string text = fmt::format("{}\n\nUsage: maze {} [OPTIONS] {}\n\nExamples:\n{}", command.description,
                                 is_default ? fmt::format("[{}]", entry.name) : std::string(entry.name),
                                 command.operands, command.examples);
  if (is_default) {
    text += "\nCommands, each with its own --help:\n";
    for (const CommandEntry& each : commands()) text += fmt::format("  {:10}{}\n", each.name, each.summary);
  }
  CLI::App app;
  add_options(app, command.groups);
  CLI::Formatter formatter;
  formatter.column_width(26);
  return text + formatter.make_groups(&app, CLI::AppFormatMode::Normal);
}

}  // namespace maze::cli
