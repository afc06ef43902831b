// The table of commands. The help, the man page and the completions are all made from it.
#pragma once

#include <span>
#include <string_view>

#include "cli/options/parser.hpp"
#include "cli/system/status.hpp"

namespace maze::cli {

struct Command {
  std::string_view operands;  ///< Such as "[FILE...]".
  std::string_view description;
  std::string_view exit_status;
  std::string_view examples;
  Words common_options;  ///< The few that -h shows. With the examples, they must fit a screen of 24 lines.
  // These two share what the options write to, and keep it alive.
  std::function<void(Parser&)> add_options;
  std::function<Status(const Words& operands)> run;
};

struct CommandEntry {
  std::string_view name;
  std::string_view summary;
  Command (*make)();
};

Command solve_command();
Command check_command();
Command verify_command();
Command stats_command();
Command convert_command();
Command generate_command();

/// The first is the default.
std::span<const CommandEntry> commands();
inline bool is_default(const CommandEntry& entry) { return entry.name == commands().front().name; }

/// Null if there is none of that name.
const CommandEntry* find_command(std::string_view name);

/// Such as "maze [solve] [OPTIONS] [FILE...]".
std::string usage_of(const CommandEntry& entry, const Command& command);

}  // namespace maze::cli
