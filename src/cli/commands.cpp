#include "cli/command.hpp"

namespace maze::cli {

const std::vector<CommandEntry>& commands() {
  static const std::vector<CommandEntry> all{
      {"solve", "Find a path through each maze (the default)", solve_command},
  };
  return all;
}

}  // namespace maze::cli
