#include "write/result.hpp"

#include <cmath>

#include "text/json.hpp"
#include "text/names.hpp"
#include "text/printable.hpp"
#include "write/explanation.hpp"
#include "write/path_text.hpp"
#include "write/route_pixels.hpp"

namespace maze {
namespace {

void write_code_and_message(const Finding& finding, Sink& sink) {
  sink.print(R"("code":{},"message":{})", json_string(finding.code), json_string(finding.message));
  if (!finding.options.empty()) sink.print(R"(,"options":{})", json_strings(finding.options));
  if (finding.place.line > 0)
    sink.print(R"(,"line":{},"column":{})", finding.place.line, finding.place.column);
}

/// Fifteen digits, so that costs of 0.1 and 0.2 add up to 0.3.
std::string printed_cost(const Maze& maze, const Path& path) {
  const double cost = path_cost(maze, path);
  return maze.rules.changes_costs() && cost != std::floor(cost) ? formatted("{:.15g}", cost)
                                                                : formatted("{}", cost);
}

}  // namespace

void write_warnings(std::span<const Finding> warnings, Sink& sink) {
  for (const Finding& warning : warnings) {
    sink.write(&warning == &warnings.front() ? R"(,"warnings":[{)" : ",{");
    write_code_and_message(warning, sink);
    sink.write(&warning == &warnings.back() ? "}]" : "}");
  }
}

void write_summary(std::string_view status, std::optional<std::size_t> steps, std::string_view file,
                   Sink& sink) {
  sink.print("{}\t{}\t{}\n", status, steps ? std::to_string(*steps) : "-", printable_name(file));
}

void write_json(const InputName& input, const Reading& reading, const Result& result, Sink& sink) {
  const Maze& maze = reading.maze;
  sink.print(R"({{{},"status":"{}","layout":"{}","rows":{},"cols":{},"moves":"{}","ends":"{}",)",
             input.json_keys(), result.status(), name(reading.layout), maze.grid.rows(), maze.grid.cols(),
             name(maze.moves), name(reading.ends));
  sink.print(R"("start":[{}],"goals":[)", to_string(sink.shown(maze.start)));
  for (std::string_view comma; const Position goal : maze.goals) {
    sink.print("{}[{}]", std::exchange(comma, ","), to_string(sink.shown(goal)));
  }
  sink.write("]");
  if (result.path) {
    sink.print(R"(,"steps":{},"cost":{},"path":)", result.path->steps(), printed_cost(maze, *result.path));
    write_json(*result.path, sink);
    write_route_pixels(reading, *result.path, sink);
  }
  if (result.explanation) {
    sink.write(R"(,"explain":)");
    write_json(*result.explanation, sink);
  }
  write_warnings(reading.warnings, sink);
  sink.write("}\n");
}

void write_json(const InputName& input, std::string_view status, const Finding& error, Sink& sink) {
  sink.print(R"({{{},"status":"{}","error":{{)", input.json_keys(), status);
  write_code_and_message(error, sink);
  sink.write("}}\n");
}

std::string describe(const Reading& reading) {
  const Maze& maze = reading.maze;
  return formatted(
      "{}, {}x{}, wall {}, {}, --moves {}", name(reading.layout), maze.grid.rows(), maze.grid.cols(),
      reading.wall_symbol.empty() ? "none" : reading.wall_symbol,
      !maze.has_ends() ? "no ends" : formatted("{} by {}", ends_in_words(maze), name(reading.ends)),
      name(maze.moves));
}

std::string describe(const Reading& reading, const Result& result) {
  return formatted("{}, {}", describe(reading), result.steps ? counted(*result.steps, "step") : "no path");
}

}  // namespace maze
