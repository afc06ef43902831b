// `maze stats`: a line of numbers for each maze.
#include "cli/commands/command.hpp"
#include "cli/options/maze_options.hpp"
#include "cli/options/shared_options.hpp"
#include "cli/system/inputs.hpp"

namespace maze::cli {
namespace {

enum class StatsFormat : std::uint8_t { Text, Json };
constexpr Names<2> names_of(StatsFormat /*type*/) { return {"text", "json"}; }

struct StatsRequest {
  MazeOptions maze{{.guess = true, .ends_optional = true}};
  BatchOptions batch;
  std::vector<Direction> order;
  StatsFormat format = StatsFormat::Text;
  ColourChoice colour = ColourChoice::Auto;
};

Status measure_input(const Input& input, const StatsRequest& request, Task& task) {
  const InputName& name = input.name();
  const bool is_json = request.format == StatsFormat::Json;
  const auto report = [&](const Finding& finding) {
    task.say(message_about(name.file, input.placed(finding), request.colour));
  };
  const auto work = [&] {
    Reading reading = input.read();
    reading.maze.order = request.order;
    for (const Finding& warning : reading.warnings) report(warning);
    const Statistics statistics = task.with_room([&] { return measure(reading.maze); });
    is_json ? write_json(name, statistics, reading.warnings, task.out())
            : write_statistics_row(name, statistics, task.out());
    return Status::Yes;
  };
  return attempt(input, work, [&](std::string_view status, const Finding& error) {
    is_json ? write_json(name, status, error, task.out())
            : write_statistics_row(name, std::nullopt, task.out());
    report(error);
  });
}

Status run_stats(StatsRequest& request, const Words& operands) {
  request.maze.settle([&](ReadOptions& options) { fit_moves_to_order(options, request.order); });
  FileNames names(operands, request.batch);
  if (names.is_lost_user())
    throw UsageError("give a maze file, pipe one in, or type one after 'maze stats -'");
  const bool is_batch = splits(request.maze.given(), request.batch.fields) || names.has_several();
  if (request.format == StatsFormat::Text) write_out(text_of(write_statistics_header));
  const auto plan = [&](const std::string& file) { return request.maze.plan(file, request.batch.fields); };
  return visit_inputs(names, plan, request.maze.given(), is_batch ? request.batch.threads() : 1,
                      [&](Input& input, Task& task) { return measure_input(input, request, task); });
}

void add_stats_options(Parser& parser, StatsRequest& request) {
  OptionGroup results = parser.group("Results");
  results.choice<StatsFormat>("--format", "NAME", "text, with tabs between columns, or json", request.format);
  add_order_option(results, request.order);
  add_colour_option(results, request.colour);
  request.maze.add_to(parser);
  add_batch_options(parser, request.batch);
}

}  // namespace

Command stats_command() {
  const auto request = std::make_shared<StatsRequest>();
  return {
      .operands = "[FILE...]",
      .description =
          "Prints a line for each maze: its size, open cells, regions, dead ends, junctions\n"
          "and loops, and the steps of its shortest path and of backtracking's.",
      .exit_status = "0 if every maze was read, with a path or not, and else 2.",
      .examples =
          "  maze stats levels/*.txt | column -t     a table to read\n"
          "  maze stats --format json level.txt      one object for a script\n"
          "  maze stats --grid all set.jsonl         a line for each record\n",
      .common_options = {"--format", "--moves", "--wall", "--grid", "--files-from"},
      .add_options = [request](Parser& parser) { add_stats_options(parser, *request); },
      .run = [request](const Words& operands) { return run_stats(*request, operands); },
  };
}

}  // namespace maze::cli
