// Picks the command, runs it, and turns whatever goes wrong into a message and an exit status.
#include <fcntl.h>
#include <unistd.h>

#include <algorithm>
#include <csignal>
#include <filesystem>

#include "cli/commands/command.hpp"
#include "cli/system/console.hpp"
#include "maze/print.hpp"

namespace maze::cli {
namespace {

/// A file opened later would take a closed stream's number, and so get what is meant for that stream. What
/// holds the place fails each read or write, as the closed stream would.
void hold_closed_streams() {
  if (fcntl(STDIN_FILENO, F_GETFD) < 0) open("/dev/null", O_WRONLY);
  for (const int output : {STDOUT_FILENO, STDERR_FILENO}) {
    if (fcntl(output, F_GETFD) < 0) open("/", O_RDONLY);
  }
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

int run_command_line(Words arguments) {
  const CommandEntry* named = nullptr;
  try {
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

}  // namespace
}  // namespace maze::cli

int main(int argc, char** argv) {
  maze::cli::hold_closed_streams();
  std::setvbuf(stdout, nullptr, _IONBF, 0);  // The output already comes in large pieces.
  std::signal(SIGXFSZ, SIG_IGN);             // A limit on file size is then a failed write like any other.
  return maze::cli::run_command_line({argv + std::min(argc, 1), argv + argc});
}
