// All that main.cpp needs of the commands.
#pragma once

namespace maze::cli {

/// Picks the command, runs it, and turns whatever goes wrong into a message and an exit status.
int run_command_line(int argc, char** argv);

}  // namespace maze::cli
