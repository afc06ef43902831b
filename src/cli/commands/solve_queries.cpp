// `maze solve` for many queries: those of a scenario, or those that --queries lists.
#include <algorithm>
#include <system_error>

#include "cli/commands/solve.hpp"

namespace maze::cli {
namespace {

/// Prints each query's result, under the name FILE#N.
class QueryPrinter {
 public:
  QueryPrinter(const Input& input, const std::string& list_file, const SolveRequest& request, Task& task)
      : input_(input), list_file_(list_file), request_(request), task_(task), name_(input.name()) {}

  /// It calls back into this printer.
  QueryRun run() {
    const auto load = [this](const std::string& file, std::size_t most) { return task_.load(file, most); };
    const auto reserve = [this](std::size_t cells) { task_.reserve_cells(cells); };
    return {.answered = std::bind_front(&QueryPrinter::answered, this),
            .refused = std::bind_front(&QueryPrinter::refused, this),
            .opened = std::bind_front(&QueryPrinter::opened, this),
            .paths = request_.needs_path(),
            .options = input_.options(),
            .resources = {load, reserve, request_.threads_for_a_maze}};
  }

  Status status() const { return status_; }

 private:
  ResultPrinter next_printer(const std::string& file, const Record* record) {
    ++name_.query;
    if (request_.needs_headings()) write_heading(name_, task_.out());
    return {name_, file, record, request_, task_};
  }

  void answered(const QueryMap& map, std::optional<Distance> distance, std::optional<Path> path) {
    Solution solution{.path = std::move(path)};
    if (distance) solution.steps = distance->steps;
    status_ = std::max(status_, next_printer(map.file, input_.record()).present(map.reading, solution));
  }

  void refused(const Finding& error, bool is_repeated) {
    ResultPrinter printer = next_printer(list_file_, nullptr);
    printer.write_failure(error.code == name(Code::NoMap) ? "error" : "invalid", error);
    if (!is_repeated) printer.report(error);
    status_ = Status::Trouble;
  }

  void opened(QueryMap& map) {
    map.reading.maze.order = request_.order;
    for (const Finding& warning : map.reading.warnings)
      task_.say(message_about(map.file, warning, request_.colour));
  }

  const Input& input_;
  const std::string& list_file_;
  const SolveRequest& request_;
  Task& task_;
  InputName name_;
  Status status_ = Status::Yes;
};

}  // namespace

QueryList read_queries(const SolveRequest& request) {
  const ReadOptions& options = request.maze.given();
  // A symbol may still be needed, to say that its cell is open.
  const auto is_position = [](const GivenEnd& end) { return std::holds_alternative<Position>(end); };
  if ((options.start && is_position(*options.start)) || std::ranges::any_of(options.goals, is_position))
    throw UsageError("each query has its own ends; leave out --start and --goal, or --queries");
  const std::string& file = request.queries_file.value();
  if (file == "-" && is_terminal(stdin)) allow_progress(false);
  try {
    return QueryList(load_file(file, options.max_bytes), Numbering{options.one_based});
  } catch (const InputError& error) {
    throw UsageError(fmt::format("--queries {}: {}", file, error.finding().message));
  } catch (const std::system_error& error) {
    throw UsageError(fmt::format("--queries {}: {}", file, error.code().message()));
  }
}

Status solve_listed_queries(const Input& input, Reading reading, const SolveRequest& request, Task& task) {
  QueryPrinter printer(input, request.queries_file.value(), request, task);
  QueryRun run = printer.run();
  run.opened = {};  // The solver has seen to this maze already.
  request.queries.value().run({input.name().file, std::move(reading)}, run);
  return printer.status();
}

Status solve_scenario(Input& input, const SolveRequest& request, Task& task) {
  const std::string_view for_one_path = request.all_paths ? "--all-paths"
                                        : request.image   ? "--image"
                                                          : request.watching();
  if (!for_one_path.empty()) {
    throw InputError({.code = std::string(name(Code::BadOptions)),
                      .message = fmt::format("{} is for one start and goal, and not for a list of queries",
                                             for_one_path)});
  }
  const std::string& file = input.name().file;
  QueryPrinter printer(input, file, request, task);
  QueryList(std::move(input.scenario()->bytes)).run_scenario(file, input.file().map, printer.run());
  return printer.status();
}

}  // namespace maze::cli
