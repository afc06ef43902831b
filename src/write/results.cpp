// What became of one input: as a message, as a row of a table, and as JSON.
#include <algorithm>
#include <array>
#include <cmath>
#include <new>
#include <system_error>

#include "maze/print.hpp"
#include "read/picture/picture_map.hpp"
#include "text/diagnostic.hpp"
#include "text/json.hpp"
#include "text/names.hpp"
#include "text/printable.hpp"
#include "text/text.hpp"
#include "write/code.hpp"
#include "write/path_text.hpp"

namespace maze::writer {
namespace {

/// A spreadsheet runs a field that starts like a formula, and strips a leading quote. Behind "./" the name
/// stays text, and still leads to its file.
std::string name_in_table(const InputName& input) {
  const std::string& file = input.file;
  const bool is_risky = !file.empty() && file != "-" && contains("=+-@\"' ", file.front());
  return (is_risky ? "./" : "") + printable_name(input.in_full());
}

void write_warnings(std::span<const Finding> warnings, Sink& sink) {
  for (const Finding& warning : warnings) {
    sink.write(&warning == &warnings.front() ? R"(,"warnings":[{)" : ",{");
    write_finding_keys(warning, sink);
    sink.write(&warning == &warnings.back() ? "}]" : "}");
  }
}

/// Fifteen digits, so that costs of 0.1 and 0.2 add up to 0.3.
std::string printed_cost(const Maze& maze, const Path& path) {
  const double cost = path_cost(maze, path);
  return maze.rules.changes_costs() && cost != std::floor(cost) ? formatted("{:.15g}", cost)
                                                                : formatted("{}", cost);
}

/// If the maze came from a picture: the pixels at which the path starts, turns and ends.
void write_route_pixels(const Reading& reading, const Path& path, Sink& sink) {
  const auto* map = reader::pictures::PictureMap::of(reading);
  if (map == nullptr) return;
  std::string_view before = R"(,"route_px":[)";
  const auto write = [&](Position cell) {
    const Position pixel = map->blocks.middle_of(cell);
    sink.print("{}[{},{}]", std::exchange(before, ","), pixel.row, pixel.col);
  };
  std::optional<Direction> heading;
  path.for_each_step([&](Position from, Direction move, Position to) {
    const bool leaps = reader::pictures::squared_distance(from, to) > 2;
    if (leaps || move != heading) write(from);
    heading = leaps ? std::nullopt : std::optional(move);
  });
  write(path.last_cell());
  sink.write("]");
}

void write_explanation(const Explanation& explanation, Numbering numbering, Sink& sink) {
  sink.print(R"(,"explain":{{"reachable":{},"walls":[)", explanation.reachable);
  for (std::string_view comma; const Spot& wall : explanation.walls) {
    const Position at = numbering.shown(wall.cell);
    sink.print(R"({}{{"row":{},"col":{})", std::exchange(comma, ","), at.row, at.col);
    if (wall.side) sink.print(R"(,"side":"{}")", name(*wall.side));
    sink.write("}");
  }
  sink.write("]");
  const auto write_cell = [&](std::string_view key, std::optional<Position> cell) {
    if (cell) sink.print(R"(,"{}":[{}])", key, numbering.name(*cell));
  };
  write_cell("locked_door", explanation.locked_door);
  write_cell("unreachable_item", explanation.unreachable_item);
  write_cell("one_way_cell", explanation.one_way_cell);
  sink.write("}");
}

void write_how_read(const Reading& reading, Sink& sink) {
  const Maze& maze = reading.maze;
  sink.print(R"(,"layout":"{}","rows":{},"cols":{},"moves":"{}","ends":"{}","start":[{}],"goals":[)",
             name(reading.layout), maze.grid.rows(), maze.grid.cols(), name(maze.moves), name(reading.ends),
             reading.numbering.name(maze.start));
  for (std::string_view comma; const Position goal : maze.goals)
    sink.print("{}[{}]", std::exchange(comma, ","), reading.numbering.name(goal));
  sink.write("]");
}

struct Column {
  std::string_view name;
  std::optional<std::size_t> value;
};

std::array<Column, 9> columns_of(const Statistics& statistics) {
  return {{{"rows", statistics.rows},
           {"cols", statistics.cols},
           {"open", statistics.open},
           {"regions", statistics.regions},
           {"dead_ends", statistics.dead_ends},
           {"junctions", statistics.junctions},
           {"loops", statistics.loops},
           {"shortest_steps", statistics.shortest_steps},
           {"backtrack_steps", statistics.backtrack_steps}}};
}

}  // namespace
}  // namespace maze::writer

namespace maze {

std::string InputName::in_full() const {
  std::string name = file;
  for (const std::size_t part : {grid, query}) {
    if (part > 0) (name += '#') += std::to_string(part);
  }
  return name;
}

std::string InputName::json_keys() const {
  std::string keys = R"("file":)" + json_string(in_full());
  if (grid > 0) keys += R"(,"grid":)" + std::to_string(grid);
  if (!id.empty()) keys += R"(,"id":)" + id;
  return keys;
}

std::string safe_to_print(std::string_view bytes) { return printable(bytes); }

void write_finding(std::string_view file, const Finding& finding, bool colour, std::ostream& out) {
  write_to_stream(out, [&](Sink& sink) { write_diagnostic(file, finding, colour, sink); });
}

Finding current_input_fault() {
  try {
    throw;
  } catch (const InputError& error) {
    return error.finding();
  } catch (const TooManyStates& error) {
    return {.code = spelled(writer::Code::TooManyStates), .message = error.what()};
  } catch (const std::system_error& error) {
    return {.code = spelled(writer::Code::Unreadable), .message = error.what()};
  } catch (const std::bad_alloc&) {
    return {.code = spelled(writer::Code::OutOfMemory),
            .message = "out of memory; allow more, or use fewer threads with -j"};
  }
}

void write_heading(const InputName& input, std::ostream& out) {
  write_to_stream(out, [&](Sink& sink) { sink.print("==> {} <==\n", printable_name(input.in_full())); });
}

void write_summary(const InputName& input, std::string_view status, std::optional<std::size_t> steps,
                   std::ostream& out) {
  write_to_stream(out, [&](Sink& sink) {
    sink.print("{}\t{}\t{}\n", status, steps ? std::to_string(*steps) : "-", writer::name_in_table(input));
  });
}

void write_json(const InputName& input, const Reading& reading, const std::optional<Path>& path,
                std::ostream& out, const std::optional<Explanation>& explanation) {
  write_to_stream(out, [&](Sink& sink) {
    sink.print(R"({{{},"status":"{}")", input.json_keys(), path ? "solved" : "no-path");
    writer::write_how_read(reading, sink);
    if (path) {
      sink.print(R"(,"steps":{},"cost":{},"path":)", path->steps(),
                 writer::printed_cost(reading.maze, *path));
      writer::write_cell_list(*path, reading.numbering, sink);
      writer::write_route_pixels(reading, *path, sink);
    }
    if (explanation) writer::write_explanation(*explanation, reading.numbering, sink);
    writer::write_warnings(reading.warnings, sink);
    sink.write("}\n");
  });
}

void write_json(const InputName& input, std::string_view status, const Finding& error, std::ostream& out) {
  write_to_stream(out, [&](Sink& sink) {
    sink.print(R"({{{},"status":{},"error":{{)", input.json_keys(), json_string(status));
    write_finding_keys(error, sink);
    sink.write("}}\n");
  });
}

void write_statistics_header(std::ostream& out) {
  write_to_stream(out, [](Sink& sink) {
    sink.write("file");
    for (const writer::Column& column : writer::columns_of({})) sink.print("\t{}", column.name);
    sink.write("\n");
  });
}

void write_statistics_row(const InputName& input, const std::optional<Statistics>& statistics,
                          std::ostream& out) {
  write_to_stream(out, [&](Sink& sink) {
    sink.write(writer::name_in_table(input));
    for (const writer::Column& column : writer::columns_of(statistics.value_or(Statistics{})))
      sink.print("\t{}", statistics && column.value ? std::to_string(*column.value) : "-");
    sink.write("\n");
  });
}

void write_json(const InputName& input, const Statistics& statistics, std::span<const Finding> warnings,
                std::ostream& out) {
  write_to_stream(out, [&](Sink& sink) {
    sink.print("{{{}", input.json_keys());
    for (const writer::Column& column : writer::columns_of(statistics))
      sink.print(R"(,"{}":{})", column.name, column.value ? std::to_string(*column.value) : "null");
    writer::write_warnings(warnings, sink);
    sink.write("}\n");
  });
}

}  // namespace maze
