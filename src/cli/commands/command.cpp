#include "cli/commands/command.hpp"

#include <algorithm>
#include <array>
#include <csignal>
#include <filesystem>
#include <numeric>
#include <utility>

#include "cli/commands/command_line.hpp"
#include "cli/system/console.hpp"
#include "maze/print.hpp"

namespace maze::cli {
namespace {

constexpr std::array<CommandEntry, 6> command_table{{
    {"solve", "Find a path through each maze", solve_command},
    {"check", "Test that fixtures are what they should be, as in CI", check_command},
    {"verify", "Judge other people's paths through a maze", verify_command},
    {"stats", "Count each maze's cells, dead ends, loops and steps", stats_command},
    {"convert", "Write a maze in another layout", convert_command},
    {"generate", "Write a random maze", generate_command},
}};

std::string name_as_typed(const CommandEntry& entry) {
  return is_default(entry) ? "maze" : fmt::format("maze {}", entry.name);
}

std::string short_help(const CommandEntry& entry, const Command& command, const Parser& parser) {
  std::string text = fmt::format("{}.\nUsage: {}\n\n{}{}\n", entry.summary, usage_of(entry, command),
                                 command.examples, parser.help(command.common_options));
  if (is_default(entry)) {
    text += "Other commands, each with its own -h:";
    for (const CommandEntry& other : commands().subspan(1)) text += fmt::format(" {}", other.name);
    text += '\n';
  }
  return text + fmt::format("'{} --help' lists all the options.\n", name_as_typed(entry));
}

std::string full_help(const CommandEntry& entry, const Command& command, const Parser& parser) {
  std::string text = fmt::format("{}\nExit status: {}\n\nUsage: {}\n\nExamples:\n{}", command.description,
                                 command.exit_status, usage_of(entry, command), command.examples);
  if (is_default(entry)) {
    text += "\nCommands, each with its own --help, or 'maze help COMMAND':\n";
    for (const CommandEntry& each : commands())
      text += fmt::format("  {:10}{}{}\n", each.name, each.summary, is_default(each) ? " (the default)" : "");
  }
  return text + parser.help();
}

/// Levenshtein's distance: the fewest letters to add, drop or change.
std::size_t edits_between(std::string_view from, std::string_view to) {
  std::vector<std::size_t> row(to.size() + 1);
  std::iota(row.begin(), row.end(), std::size_t{0});
  for (const char letter : from) {
    std::size_t diagonal = row[0]++;
    for (std::size_t at = 1; at < row.size(); ++at) {
      const std::size_t changed = diagonal + (letter == to[at - 1] ? 0 : 1);
      diagonal = std::exchange(row[at], std::min({changed, row[at] + 1, row[at - 1] + 1}));
    }
  }
  return row.back();
}

/// The option that `word` is a synonym, a part or a misspelling of.
std::optional<std::string> likely_meant(std::string_view word, const std::vector<ShownOption>& options) {
  constexpr std::array<std::string_view, 4> words_for_goal{"--end", "--exit", "--finish", "--target"};
  if (!word.starts_with("--")) return std::nullopt;  // Any letter is one edit from any other.
  if (std::ranges::count(words_for_goal, word) > 0) word = "--goal";
  for (const ShownOption& option : options) {
    if (option.name.starts_with(word) || word.starts_with(option.name)) return option.name;
  }
  const auto edits = [&](const ShownOption& option) { return edits_between(word, option.name); };
  const auto nearest = std::ranges::min_element(options, {}, edits);
  const std::size_t most_edits = word.size() < 7 ? 1 : 2;  // Short names are all alike.
  return edits(*nearest) <= most_edits ? std::optional(nearest->name) : std::nullopt;
}

std::string hints_for(const std::string& unknown, const Parser& parser) {
  std::string hints;
  for (const CommandEntry& other : commands()) {
    Parser others;
    other.make().add_options(others);
    if (hints.empty() && others.has(unknown)) hints = fmt::format("; it belongs to 'maze {}'", other.name);
  }
  if (const auto meant = likely_meant(unknown, parser.shown_options()))
    hints += fmt::format("; did you mean {}?", *meant);
  return hints;
}

/// Turns `maze help [COMMAND]` into `maze [COMMAND] --help`. A maze in a file named help is still solved.
void translate_help(Words& arguments) {
  std::error_code ignored;
  if (arguments.empty() || arguments.front() != "help" || std::filesystem::is_regular_file("help", ignored))
    return;
  arguments.erase(arguments.begin());
  arguments.resize(std::min<std::size_t>(arguments.size(), 1));
  if (!arguments.empty() && (arguments.front() == "help" || arguments.front().starts_with('-')))
    arguments.clear();
  if (!arguments.empty() && find_command(arguments.front()) == nullptr)
    throw UsageError(fmt::format("there is no command '{}'", arguments.front()));
  arguments.emplace_back("--help");
}

void complain(std::string_view problem) { write_err("maze: error: " + safe_to_print(problem) + '\n'); }

/// Parses the arguments, and runs the command or prints its help. Throws UsageError.
Status run_command(const CommandEntry& entry, Words arguments) {
  const Command command = entry.make();
  const auto run = [&](const Words& operands) {
    start_progress();
    return command.run(operands);
  };
  // Setting the options up takes longer than solving a small maze.
  if (std::ranges::all_of(arguments, is_operand)) return run(arguments);

  Parser parser;
  command.add_options(parser);
  std::string reply;
  OptionGroup group = parser.group("Help");
  group.action("-h", "Show the common options", [&] { reply = short_help(entry, command, parser); });
  group.action("--help", "Show all the options", [&] { reply = full_help(entry, command, parser); });
  group.action("--version", "Show the version", [&] { reply = "maze " MAZE_VERSION "\n"; });

  Words operands;
  try {
    operands = parser.parse(std::move(arguments));
  } catch (const UnknownOption& unknown) {
    throw UsageError(unknown.what() + hints_for(unknown.name, parser));
  } catch (const UsageError&) {
    if (reply.empty()) throw;  // Help is most wanted beside options that are wrong.
  }
  if (reply.empty()) return run(operands);
  write_out(reply);
  return Status::Yes;
}

}  // namespace

std::span<const CommandEntry> commands() { return command_table; }

const CommandEntry* find_command(std::string_view name) {
  const auto* const found = std::ranges::find(command_table, name, &CommandEntry::name);
  return found == command_table.end() ? nullptr : found;
}

std::string usage_of(const CommandEntry& entry, const Command& command) {
  return is_default(entry) ? fmt::format("maze [{}] [OPTIONS] {}", entry.name, command.operands)
                           : fmt::format("maze {} [OPTIONS] {}", entry.name, command.operands);
}

int run_command_line(int argc, char** argv) {
  const CommandEntry* named = nullptr;
  try {
    Words arguments(argv + std::min(argc, 1), argv + argc);
    translate_help(arguments);
    named = arguments.empty() ? nullptr : find_command(arguments.front());
    if (named != nullptr) arguments.erase(arguments.begin());
    const Status status = run_command(named != nullptr ? *named : commands().front(), std::move(arguments));
    finish_output();
    if (std::ferror(stderr) == 0) return static_cast<int>(status);
  } catch (const WriteError& error) {
    if (error.closed_pipe) return 128 + SIGPIPE;  // As a shell reports it when the signal is not ignored.
    complain(error.what());
  } catch (const UsageError& error) {
    complain(error.what());
    write_err(fmt::format("'maze {}--help' lists the options.\n",
                          named != nullptr ? std::string(named->name) + ' ' : ""));
  } catch (const std::bad_alloc&) {
    write_err("maze: error: out of memory\n");
  } catch (const std::exception& error) {
    complain(error.what());
  }
  return static_cast<int>(Status::Trouble);
}

}  // namespace maze::cli
