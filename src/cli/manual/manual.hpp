// The man page and the shell completions, written at build time from the commands' own options.
#pragma once

#include "cli/commands/command.hpp"

namespace maze::cli {

struct CommandPage {
  const CommandEntry& entry;
  Command command;
  std::vector<ShownOption> options;
};

/// One for each command, the default first.
using CommandPages = std::vector<CommandPage>;

std::string bash_completion(const CommandPages& pages);
std::string zsh_completion(const CommandPages& pages);
std::string fish_completion(const CommandPages& pages);

/// The text with each of `special` replaced by `escape`, in which {} stands for the character.
std::string escaped(std::string_view text, std::string_view special, std::string_view escape = "\\{}");

}  // namespace maze::cli
