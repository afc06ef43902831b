#include "write/explanation.hpp"

#include <algorithm>
#include <array>
#include <utility>

#include "read/read.hpp"
#include "text/names.hpp"
#include "write/obstacles.hpp"

namespace maze {
namespace {

std::string wall_in_words(const Spot& wall) {
  if (!wall.side) return formatted("the wall at {}", to_string(wall.cell));
  constexpr std::array<std::string_view, 4> sides{"east", "south", "west", "north"};
  return formatted("the wall {} of {}", sides[number(*wall.side) / 2], to_string(wall.cell));
}

/// An error at the first wall to remove, and then notes: the next few walls, and a count of the rest.
std::vector<Finding> wall_findings(const Reading& reading, const Explanation& explanation) {
  constexpr std::size_t most_excerpts = 8;  // Finding a source line takes a pass over the file.
  constexpr std::size_t most_listed = 20;
  const std::size_t all = explanation.walls.size();
  const auto walls = std::span(explanation.walls).first(std::min(all, most_listed));
  const std::vector<Place> places = reading.source->places(walls);
  const std::string verdict = formatted("{}: the start reaches {}", no_path_in_words(reading.maze),
                                        counted(explanation.reachable, "open cell"));
  std::vector<Finding> findings{{.code = "no-path", .message = verdict}};
  for (std::size_t index = 0; index < walls.size(); ++index) {
    const std::string wall = wall_in_words(walls[index]);
    if (index > 0) {
      findings.push_back({Severity::Note, "wall-to-remove", formatted("and {}", wall)});
    } else if (all == 1) {
      findings.back().message += formatted("; to make a path, remove {}", wall);
    } else {
      findings.back().message += formatted("; to make a path, remove {} walls: {}", all, wall);
    }
    if (const std::string cell = reading.source->name_of(walls[index].cell); !cell.empty())
      findings.back().message += formatted(" ({})", cell);
    findings.back().cell = walls[index].cell;
    findings.back().place = places[index];
    if (index < most_excerpts) findings.back().excerpt = reading.source->excerpt(places[index]);
  }
  findings.front().message += inversion_hint(reading);
  if (all > most_listed)
    findings.push_back({Severity::Note, "more", formatted("and {} more", all - most_listed)});
  return findings;
}

}  // namespace

std::string ends_in_words(const Maze& maze) {
  if (!maze.rules.items.empty()) {
    const std::string goal = maze.goals.size() == 1 ? " to " + to_string(maze.goals.front())
                             : maze.goals.empty()   ? ""
                                                    : " to a goal";
    return formatted("{} through {}{}", to_string(maze.start), counted(maze.rules.items.size(), "item"),
                     goal);
  }
  return formatted("{} to {}", to_string(maze.start),
                   maze.goals.size() == 1 ? to_string(maze.goals.front())
                                          : formatted("any of {} goals", maze.goals.size()));
}

std::string no_path_in_words(const Maze& maze) {
  return formatted("no path from {} with --moves {}", ends_in_words(maze), name(maze.moves));
}

std::string_view inversion_hint(const Reading& reading) {
  return has_path_if_inverted(reading) ? "; if 1 is open here and 0 is the wall, give --wall 0" : "";
}

std::vector<Finding> no_path_findings(const Reading& reading, const Explanation& explanation) {
  std::vector<Finding> findings = obstacle_findings(reading, explanation);
  if (findings.empty()) findings = wall_findings(reading, explanation);
  if (const std::optional<Position> cell = explanation.one_way_cell) {
    findings.push_back(reading.source->finding(
        Severity::Note, "one-way-cell",
        formatted("a path would get through but for one-way cells, such as the one at {}", to_string(*cell)),
        {*cell}));
  }
  if (explanation.other_rule) {
    findings.push_back({Severity::Note, "other-moves",
                        formatted("--moves {} would get through", name(*explanation.other_rule))});
  }
  return findings;
}

void write_json(const Explanation& explanation, Sink& sink) {
  sink.print(R"({{"reachable":{},"walls":[)", explanation.reachable);
  for (std::string_view comma; const Spot& wall : explanation.walls) {
    const Position at = sink.shown(wall.cell);
    sink.print(R"({}{{"row":{},"col":{})", std::exchange(comma, ","), at.row, at.col);
    if (wall.side) sink.print(R"(,"side":"{}")", name(*wall.side));
    sink.write("}");
  }
  sink.write("]");
  const auto write_cell = [&](std::string_view key, std::optional<Position> cell) {
    if (cell) sink.print(R"(,"{}":[{}])", key, to_string(sink.shown(*cell)));
  };
  write_cell("locked_door", explanation.locked_door);
  write_cell("unreachable_item", explanation.unreachable_item);
  write_cell("one_way_cell", explanation.one_way_cell);
  sink.write("}");
}

}  // namespace maze
