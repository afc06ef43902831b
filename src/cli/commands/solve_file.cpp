#include "cli/commands/solve_file.hpp"

#include <variant>

#include "cli/commands/attempt.hpp"
#include "cli/commands/result_printer.hpp"
#include "cli/commands/solve_queries.hpp"
#include "cli/system/animate.hpp"
#include "cli/system/console.hpp"
#include "maze/all_paths.hpp"
#include "read/read.hpp"
#include "text/text.hpp"
#include "write/path_text.hpp"

namespace maze::cli {
namespace {

/// Solves one grid, or says why there is none.
class Solver {
 public:
  Solver(const InputName& name, const SolveOptions& options, Task& task)
      : name_(name), options_(options), task_(task), printer_(name, name.file, options, task) {}

  Status solve(Reading reading) {
    reading.maze.order = options_.order;
    if (!options_.queries) head();
    for (const Finding& warning : reading.warnings) printer_.report(warning);
    if (options_.queries) return solve_listed_queries(name_, std::move(reading), options_, task_);
    if (options_.all_paths) return print_all_paths(reading);
    return printer_.present(reading, search(reading.maze));
  }

  template <class Work>
  Status attempt(const Work& work) {
    return attempt_input(work, [&](std::string_view status, const Finding& error) {
      head();
      printer_.write_failure(status, error);
      printer_.report(error);
    });
  }

 private:
  // The heading waits until the file is read, since a list of queries gets one for each query instead.
  void head() {
    if (options_.headings && !std::exchange(has_heading_, true)) printer_.write_heading();
  }

  Status print_all_paths(const Reading& reading) {
    const bool takes_lines =
        options_.prints(Format::Path) || options_.prints(Format::Stack) || options_.prints(Format::Draw);
    bool is_first = true;
    const auto print = [&](const Path& path) {
      if (!std::exchange(is_first, false) && takes_lines) task_.out().write("\n");
      printer_.present(reading, solution_of(path));
      return !options_.quiet;
    };
    const std::size_t count =
        (options_.shortest ? for_each_shortest_path : for_each_path)(reading.maze, print);
    return count > 0 ? Status::Yes : printer_.present(reading, {});
  }

  Solution search(const Maze& maze) {
    if (options_.animate) {
      Played played = animate(maze, options_.speed.value_or(default_speed), options_.colour_results,
                              Numbering{options_.read.one_based});
      if (!options_.quiet) task_.out().write(played.last_frame);
      return solution_of(std::move(played.path));
    }
    if (Trace trace(task_.out()); options_.prints(Format::Trace)) return solution_of(backtrack(maze, trace));
    return task_.with_room([&] {
      return maze::solve(maze, {.shortest = options_.shortest,
                                .path = options_.needs_path(),
                                .steps = !options_.quiet || options_.image || options_.verbose == true,
                                .threads = options_.threads_for_a_maze});
    });
  }

  const InputName& name_;
  const SolveOptions& options_;
  Task& task_;
  ResultPrinter printer_;
  bool has_heading_ = false;
};

Status solve_grids(const std::string& file, const MazeFile& grids, const SolveOptions& options, Task& task) {
  Status status = Status::Yes;
  for (std::size_t index = 0; index < grids.size(); ++index) {
    const InputName name = name_of_grid(file, index, options.read);
    Solver solver(name, options, task);
    const auto read = [&] { return grids.read(index); };
    status = std::max(status, solver.attempt([&] { return solver.solve(task.with_room(read)); }));
  }
  return status;
}

/// The file's grids, or the bytes of a scenario.
std::variant<MazeFile, std::string> open_for_solving(const std::string& file, const SolveOptions& options,
                                                     Task& task) {
  std::string bytes = task.load(file, options.read.max_bytes);
  if (!options.queries && is_scenario(bytes, options.read)) return bytes;
  return MazeFile(std::move(bytes), options.read,
                  {.before_allocating = std::bind_front(&Task::reserve_cells, &task),
                   .ignores_ends = options.queries != nullptr});
}

}  // namespace

Status solve_file(const std::string& file, const SolveOptions& options, Task& task) {
  if (file == "-" && is_terminal(stdin))
    task.say(
        "Type or paste a maze, such as rows of 0 (open) and 1 (wall). End it with Ctrl-D on a new line.\n");
  const InputName name{file};
  return Solver(name, options, task).attempt([&] {
    auto contents = task.with_room([&] { return open_for_solving(file, options, task); });
    if (std::string* scenario = std::get_if<std::string>(&contents))
      return solve_scenario(file, std::move(*scenario), options, task);
    return solve_grids(file, std::get<MazeFile>(contents), options, task);
  });
}

}  // namespace maze::cli
