// Sets the process up, and hands over to the commands.
#include <fcntl.h>
#include <unistd.h>

#include <csignal>
#include <cstdio>
#include <initializer_list>

#include "cli/commands/command_line.hpp"

namespace {

/// A file opened later would take a closed stream's number, and so get what is meant for that stream. What
/// holds the place fails each read or write, as the closed stream would.
void hold_closed_streams() {
  if (fcntl(STDIN_FILENO, F_GETFD) < 0) open("/dev/null", O_WRONLY);
  for (const int output : {STDOUT_FILENO, STDERR_FILENO}) {
    if (fcntl(output, F_GETFD) < 0) open("/", O_RDONLY);
  }
}

}  // namespace

int main(int argc, char** argv) {
  hold_closed_streams();
  std::setvbuf(stdout, nullptr, _IONBF, 0);  // The output already comes in large pieces.
  std::signal(SIGXFSZ, SIG_IGN);             // A limit on file size is then a failed write like any other.
  return maze::cli::run_command_line(argc, argv);
}
