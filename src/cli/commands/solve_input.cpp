// `maze solve` for one input: reads it, picks the search, and prints what that found.
#include "cli/commands/solve.hpp"
#include "cli/system/animate.hpp"
#include "cli/system/output_file.hpp"
#include "maze/all_paths.hpp"

namespace maze::cli {
namespace {

std::optional<PathFormat> path_format_of(Format format) {
  switch (format) {
    case Format::Path: return PathFormat::Path;
    case Format::Stack: return PathFormat::Stack;
    case Format::Directions: return PathFormat::Directions;
    case Format::Letters: return PathFormat::Letters;
    default: return std::nullopt;
  }
}

class Solver {
 public:
  Solver(Input& input, const SolveRequest& request, Task& task)
      : input_(input),
        request_(request),
        task_(task),
        printer_(input.name(), input.name().file, input.record(), request, task),
        shortest_(request.shortest || input.options().rules.changes_costs()) {}

  Status solve_maze() {
    if (input_.scenario() != nullptr) return solve_scenario(input_, request_, task_);
    // One path may hold in several readings. What shows more of the maze than a path needs a single one.
    const bool is_plain =
        !request_.explain && !request_.all_paths && !request_.queries && request_.watching().empty();
    Reading reading = is_plain ? input_.read_to_solve({.shortest = shortest_}) : input_.read();
    reading.maze.order = request_.order;
    if (!request_.queries) head();
    for (const Finding& warning : reading.warnings) printer_.report(warning);
    if (request_.queries) return solve_listed_queries(input_, std::move(reading), request_, task_);
    if (request_.all_paths) return print_all_paths(reading);
    return printer_.present(reading, search(reading));
  }

  void give_up(std::string_view status, const Finding& error) {
    head();
    printer_.write_failure(status, error);
    printer_.report(error);
  }

 private:
  // The heading waits until the input is read, since a list of queries gets one for each query instead.
  void head() {
    const bool is_one_of_several = request_.several_files || input_.file().is_split();
    if (request_.needs_headings() && is_one_of_several && !std::exchange(has_heading_, true))
      write_heading(input_.name(), task_.out());
  }

  Status print_all_paths(const Reading& reading) {
    const bool takes_lines =
        request_.prints(Format::Path) || request_.prints(Format::Stack) || request_.prints(Format::Draw);
    bool is_first = true;
    const auto print = [&](const Path& path) {
      if (!std::exchange(is_first, false) && takes_lines) task_.out() << "\n";
      printer_.present(reading, solution_of(path));
      return !request_.quiet;
    };
    const std::size_t count = (shortest_ ? for_each_shortest_path : for_each_path)(reading.maze, print);
    return count > 0 ? Status::Yes : printer_.present(reading, {});
  }

  Solution search(const Reading& reading) {
    if (request_.animate) {
      Played played =
          animate(reading.maze, request_.speed, wants_colour(request_.colour, stdout), reading.numbering);
      if (!request_.quiet) task_.out() << played.last_frame;
      return solution_of(std::move(played.path));
    }
    if (request_.prints(Format::Trace)) return solution_of(write_trace(reading, task_.out()));
    return task_.with_room([&] {
      return solve(reading.maze, {.shortest = shortest_,
                                  .path = request_.needs_path(),
                                  .steps = !request_.quiet || request_.image || request_.verbose == true,
                                  .threads = request_.threads_for_a_maze});
    });
  }

  Input& input_;
  const SolveRequest& request_;
  Task& task_;
  ResultPrinter printer_;
  bool shortest_;
  bool has_heading_ = false;
};

void draw_result(const Reading& reading, const Solution& solution,
                 const std::optional<Explanation>& explanation, DrawingFormat format, std::ostream& out) {
  draw(reading, solution.path, format, out, explanation ? explanation->walls : std::span<const Spot>());
}

}  // namespace

Status ResultPrinter::present(const Reading& reading, const Solution& solution) {
  std::optional<Explanation> explanation;
  if (!solution.steps && request_.explain)
    explanation = task_.with_room([&] { return explain(reading.maze); });

  // The picture goes first, so that a closed pipe does not cost it. Its failure waits, so that it does not
  // cost the results either.
  std::exception_ptr failed_picture;
  try {
    if (const auto& file = request_.image) {
      write_file(*file, [&](std::ostream& out) {
        draw_result(reading, solution, explanation, image_format(*file), out);
      });
    }
  } catch (const WriteError&) {
    failed_picture = std::current_exception();
  }
  if (!request_.quiet) print(reading, solution, explanation);
  if (request_.verbose == true && !std::exchange(has_described_, true)) {
    const std::string steps = solution.steps
                                  ? fmt::format("{} step{}", *solution.steps, solution.steps == 1 ? "" : "s")
                                  : "no path";
    task_.say(remark_about(name_.in_full(), describe(reading) + ", " + steps));
  }
  if (!solution.steps) tell_why_not(reading, explanation);
  if (failed_picture) std::rethrow_exception(failed_picture);
  return solution.steps ? Status::Yes : Status::No;
}

void ResultPrinter::write_failure(std::string_view status, const Finding& error) {
  if (request_.prints(Format::Summary)) write_summary(name_, status, std::nullopt, task_.out());
  if (request_.prints(Format::Json)) write_json(name_, status, error, task_.out());
}

void ResultPrinter::report(const Finding& finding) {
  task_.say(message_about(file_, record_ != nullptr ? record_->placed(finding) : finding, request_.colour));
}

void ResultPrinter::print(const Reading& reading, const Solution& solution,
                          const std::optional<Explanation>& explanation) {
  if (!request_.format) return;
  const Format format = *request_.format;
  std::ostream& out = task_.out();
  if (format == Format::Summary)
    write_summary(name_, solution.steps ? "solved" : "no-path", solution.steps, out);
  if (format == Format::Json) write_json(name_, reading, solution.path, out, explanation);
  if (format == Format::Draw) {
    const bool colour = wants_colour(request_.colour, stdout);
    draw_result(reading, solution, explanation, colour ? DrawingFormat::ColouredText : DrawingFormat::Text,
                out);
  }
  if (const auto notation = path_format_of(format); notation && solution.path)
    write_path(reading, *solution.path, *notation, out);
}

void ResultPrinter::tell_why_not(const Reading& reading, const std::optional<Explanation>& explanation) {
  if (explanation) {
    for (Finding& finding : no_path_findings(reading, *explanation)) {
      finding.severity = Severity::Note;  // "No path" is an answer, and no error.
      report(finding);
    }
  } else if (!request_.names_files()) {
    task_.say(remark_about(name_.in_full(), describe_no_path(reading) + "; --explain says why"));
  }
}

Status solve_input(Input& input, const SolveRequest& request, Task& task) {
  Solver solver(input, request, task);
  return attempt(
      input, [&] { return solver.solve_maze(); },
      [&](std::string_view status, const Finding& error) { solver.give_up(status, error); });
}

}  // namespace maze::cli
