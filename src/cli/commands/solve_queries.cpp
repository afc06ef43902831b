#include "cli/commands/solve_queries.hpp"

#include <algorithm>
#include <system_error>

#include "check/queries/query_run.hpp"
#include "cli/commands/result_printer.hpp"
#include "read/load_file.hpp"
#include "text/text.hpp"

namespace maze::cli {
namespace {

/// What is wrong with asking for queries under these options, or nothing.
std::string clash_with_queries(const SolveOptions& options) {
  const auto clash = [](std::string_view option) {
    return formatted("{} is for one start and goal, and not for a list of queries", option);
  };
  if (options.animate) return clash("--animate");
  if (options.all_paths) return clash("--all-paths");
  if (options.image) return clash("--image");
  if (options.format == Format::Trace) return clash("--format trace");
  return "";
}

/// Names each result after `name`. `run` need only say where the maps come from.
Status print_answers(InputName name, const std::string& list_file, const QueryList& list, QueryRun run,
                     const SolveOptions& options, Task& task) {
  Status status = Status::Yes;
  const auto next_printer = [&](const std::string& source) {
    ++name.query;
    ResultPrinter printer(name, source, options, task);
    if (!options.quiet && !options.names_files()) printer.write_heading();
    return printer;
  };
  run.answered = [&](const ListedQuery& /*query*/, const NamedMap& map, QueryAnswer answer) {
    Solution solution{.path = std::move(answer.path)};
    if (answer.distance) solution.steps = answer.distance->steps;
    status = std::max(status, next_printer(map.file).present(map.reading, std::move(solution)));
  };
  run.refused = [&](const ListedQuery& query, const QueryFault& fault) {
    const Finding error = query.finding(fault.field, fault.code, fault.message);
    ResultPrinter printer = next_printer(list_file);
    printer.write_failure(fault.code == "no-map" ? "error" : "invalid", error);
    if (!fault.repeated) printer.report(error);
    status = Status::Trouble;
  };
  run.effort = {options.needs_path(), options.threads_for_a_maze};
  run.max_cells = options.read.max_cells;
  run.before_allocating = std::bind_front(&Task::reserve_cells, &task);
  run_queries(list, run);
  return status;
}

}  // namespace

QueryFile::QueryFile(const SolveOptions& options) {
  if (const std::string clash = clash_with_queries(options); !clash.empty()) throw UsageError(clash);
  if (options.map) throw UsageError("--map is for a scenario; with --queries, name the maze as usual");
  // A symbol may still be needed, to say that its cell is open.
  const auto is_position = [](const GivenEnd& end) { return std::holds_alternative<Position>(end); };
  if ((options.read.start && is_position(*options.read.start)) ||
      std::ranges::any_of(options.read.goals, is_position)) {
    throw UsageError("each query has its own ends; leave out --start and --goal, or --queries");
  }
  const std::string& file = options.queries_file.value();
  try {
    text = decode_text(load_file(file, options.read.max_bytes));
    list = read_query_list(text);
    const Numbering numbering = list.is_scenario ? Numbering() : Numbering{options.read.one_based};
    for (ListedQuery& query : list.queries)
      query.ends = {numbering.meant(query.ends.start), numbering.meant(query.ends.goal)};
  } catch (const InputError& error) {
    throw UsageError(formatted("--queries {}: {}", file, error.finding().message));
  } catch (const std::system_error& error) {
    throw UsageError(formatted("--queries {}: {}", file, error.code().message()));
  }
}

Status solve_listed_queries(const InputName& name, Reading reading, const SolveOptions& options, Task& task) {
  const NamedMap map{name.file, std::move(reading)};
  return print_answers(
      name, options.queries_file.value(), options.queries->list,
      {.read_map = [&](std::string_view /*name*/) { return NamedMap(map); }, .one_map = true}, options, task);
}

Status solve_scenario(const std::string& file, std::string bytes, const SolveOptions& options, Task& task) {
  if (const std::string clash = clash_with_queries(options); !clash.empty()) fail("bad-options", clash);
  const std::string text = decode_text(std::move(bytes));
  const Resources resources{[&](const std::string& map) { return task.load(map, options.read.max_bytes); },
                            std::bind_front(&Task::reserve_cells, &task)};
  const auto read_map = [&](std::string_view name) {
    NamedMap map =
        task.with_room([&] { return read_scenario_map(file, name, options.map, options.read, resources); });
    map.reading.maze.order = options.order;
    for (const Finding& warning : map.reading.warnings)
      ResultPrinter({file}, map.file, options, task).report(warning);
    return map;
  };
  return print_answers({file}, file, read_query_list(text),
                       {.read_map = read_map, .one_map = options.map.has_value()}, options, task);
}

}  // namespace maze::cli
