// `maze solve`: its options, and the batch of inputs.
#include "cli/commands/solve.hpp"

#include <algorithm>

#include "cli/commands/command.hpp"
#include "cli/options/shared_options.hpp"
#include "cli/options/values.hpp"
#include "cli/system/output_file.hpp"

namespace maze::cli {
namespace {

void add_solve_options(Parser& parser, SolveRequest& request) {
  OptionGroup results = parser.group("Results");
  const Option shortest =
      results.flag("-s,--shortest", "Find a cheapest path, not the textbook's", request.shortest);
  results.choice<Format>("--format", "NAME", "path draw summary json directions letters stack trace",
                         request.format);
  results.flag("--explain", "With no path, name the fewest walls to remove", request.explain);
  const Option image = results.value("--image", "FILE", "Draw the maze and its path in a .svg or .png file",
                                     [&](const std::string& text) { request.image = image_path(text); });
  add_quiet_option(results, request.quiet);
  results.flag("-v,--verbose", "Say on stderr how each file was read",
               [&](bool on) { request.verbose = on; });
  add_colour_option(results, request.colour);

  request.maze.add_to(parser);

  OptionGroup classroom = parser.group("The classroom");
  add_order_option(classroom, request.order);
  const Option all_paths =
      classroom
          .flag("--all-paths", "Print every path; with --shortest, every cheapest one", request.all_paths)
          .excludes(image);
  const Option animate =
      classroom.flag("--animate", "Play the backtracking search in the terminal", request.animate)
          .excludes(shortest)
          .excludes(all_paths);
  classroom
      .value("--speed", "N", "Its pushes and pops a second (default: 8)",
             [&](const std::string& text) { request.speed = parse_real(text, 0.1, 1e9); })
      .needs(animate);

  OptionGroup many = parser.group("Many queries");
  const Option queries =
      many.value("--queries", "LIST", "Find a cheapest path for each line ROW,COL ROW,COL",
                 [&](const std::string& text) { request.queries_file = parse_file_name(text); });
  const Option map = many.value("--map", "FILE", "The map for a .scen, instead of the one that it names",
                                [&](const std::string& text) { request.map = parse_file_name(text); });
  for (const Option other : {image, all_paths, animate, map}) queries.excludes(other);

  add_batch_options(parser, request.batch);
}

/// Backtracking heeds no costs, and fetches no keys or items.
void fit_reading_to_request(const SolveRequest& request, ReadOptions& options) {
  const RuleOptions& rules = options.rules;
  const std::string_view watching = request.watching();
  if ((!rules.keys.empty() || !rules.collect.empty()) && (!watching.empty() || request.all_paths)) {
    throw UsageError(fmt::format("{} is for paths that repeat no cell, but with {} a path may have to",
                                 request.all_paths ? "--all-paths" : watching,
                                 rules.keys.empty() ? "--collect" : "--key"));
  }
  if (rules.changes_costs() && !watching.empty()) {
    const std::string_view costs = rules.weights ? "--weights" : rules.turn_cost ? "--turn-cost" : "--cost";
    throw UsageError(
        fmt::format("{} shows the backtracking search, but {} implies --shortest", watching, costs));
  }
  fit_moves_to_order(options, request.order);
  if (request.format != Format::Letters) return;
  if (!rules.portals.empty())
    throw UsageError("--format letters has no letter for the jump of a --portal; give --format directions");
  require_four_moves(options, "--format letters");
}

/// CLI11 excludes whole options, and this is one value of --format.
void refuse_others_beside_trace(const SolveRequest& request) {
  const std::string_view other = request.shortest       ? "--shortest"
                                 : request.all_paths    ? "--all-paths"
                                 : request.animate      ? "--animate"
                                 : request.queries_file ? "--queries"
                                                        : "";
  if (!other.empty())
    throw UsageError(fmt::format("--format trace follows one backtracking search; leave out {}", other));
}

void check_operands(const Words& operands, const SolveRequest& request) {
  if (std::error_code ignored; !operands.empty() && find_command(operands.front()) != nullptr &&
                               !std::filesystem::exists(operands.front(), ignored)) {
    throw UsageError(
        fmt::format("the command goes before its options, as in 'maze {} ...'", operands.front()));
  }
  const bool stdin_is_taken = request.batch.files_from == "-" || std::ranges::count(operands, "-") > 0 ||
                              (operands.empty() && !request.batch.files_from);
  if (request.queries_file == "-" && stdin_is_taken)
    throw UsageError("stdin cannot hold both the queries and the mazes; give one of them as a file");
}

void refuse_to_show_many(const SolveRequest& request) {
  if (!request.image && !request.animate) return;
  throw UsageError(
      fmt::format("{} one maze, but several were given; name one file, and one of its grids with --grid",
                  request.image ? "--image draws" : "--animate plays"));
}

void check_pictures(const SolveRequest& request, FileNames& names) {
  if ((request.image || request.animate) && names.has_several()) refuse_to_show_many(request);
  if (request.animate && !obeys_escapes(stdout)) {
    throw UsageError(
        "--animate needs a terminal, and TERM other than dumb; --format trace prints the same steps as text");
  }
  if (request.image && !request.quiet) check_apart_from_stdout(*request.image);
}

Status run_solve(SolveRequest& request, const Words& operands) {
  request.maze.settle([&](ReadOptions& options) { fit_reading_to_request(request, options); });
  if (request.format == Format::Trace) refuse_others_beside_trace(request);
  check_operands(operands, request);
  FileNames names(operands, request.batch);
  if (names.is_lost_user()) {
    write_err(
        "Usage: maze [solve] [OPTIONS] [FILE...]\n"
        "Give a maze file, pipe one in, or type one after 'maze -'. 'maze -h' says more.\n");
    return Status::Trouble;
  }
  check_pictures(request, names);

  if (!request.animate && !request.format) request.format = Format::Path;
  request.several_files = request.needs_headings() && names.has_several();
  if (request.queries_file) request.queries = read_queries(request);
  if (!request.verbose) request.verbose = !request.quiet && is_terminal(stderr);
  // The threads share the inputs, or else the work on the only one.
  const bool is_batch =
      operands.size() > 1 || request.batch.files_from || splits(request.maze.given(), request.batch.fields);
  const unsigned threads = request.batch.threads();
  request.threads_for_a_maze = is_batch ? 1 : threads;

  const auto plan = [&](const std::string& file) {
    if (request.image) refuse_to_overwrite(file, "--image", *request.image);
    if (file == "-" && is_terminal(stdin))
      write_err(
          "Type or paste a maze, such as rows of 0 (open) and 1 (wall). End it with Ctrl-D on a new line.\n");
    FileToRead planned = request.maze.plan(file, request.batch.fields);
    if (planned.is_split()) refuse_to_show_many(request);
    planned.context.ignores_ends = request.queries.has_value();
    planned.takes_scenario = !request.queries;
    if (request.map) planned.map = request.map;
    return planned;
  };
  return visit_inputs(names, plan, request.maze.given(), is_batch ? threads : 1,
                      [&](Input& input, Task& task) { return solve_input(input, request, task); });
}

}  // namespace

Command solve_command() {
  const auto request = std::make_shared<SolveRequest>();
  return {
      .operands = "[FILE...]",
      .description =
          "Finds a path through each maze: a matrix, characters, thin walls, room bitmasks,\n"
          "a Moving AI or Tiled map, or a picture. With no FILE, or with -, it reads stdin.",
      .exit_status = "0 solved, 1 no path, 2 bad input or other trouble.",
      .examples =
          "  maze level.txt                                the path, a step to a line\n"
          "  cat level.txt | maze -s --format draw         a shortest path, drawn\n"
          "  maze --format summary levels/*.txt            a line for each file\n"
          "  maze --format json --grid all set.jsonl       an object for each record\n",
      .common_options = {"--shortest", "--format", "--explain", "--image", "--start", "--goal", "--moves",
                         "--wall", "--grid", "--quiet"},
      .add_options = [request](Parser& parser) { add_solve_options(parser, *request); },
      .run = [request](const Words& operands) { return run_solve(*request, operands); },
  };
}

}  // namespace maze::cli
