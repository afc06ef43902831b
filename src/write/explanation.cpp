// How a maze was read, and why it has no path, in words.
#include <algorithm>
#include <array>

#include "maze/explain.hpp"
#include "maze/print.hpp"
#include "text/names.hpp"
#include "write/code.hpp"

namespace maze::writer {
namespace {

/// Such as "1,1 to 6,8".
std::string ends_in_words(const Reading& reading) {
  const Maze& maze = reading.maze;
  const bool has_items = !maze.rules.items.empty();
  std::string words = reading.numbering.name(maze.start);
  if (has_items) words += " through " + counted(maze.rules.items.size(), "item");
  if (maze.goals.size() == 1) words += " to " + reading.numbering.name(maze.goals.front());
  if (maze.goals.size() > 1)
    words += has_items ? " to a goal" : formatted(" to any of {} goals", maze.goals.size());
  if (maze.goals.empty() && reading.ends == EndsRule::Escape) words += " to a way out";
  return words;
}

std::string wall_in_words(const Reading& reading, const Spot& wall) {
  constexpr std::array<std::string_view, 4> sides{"east of", "south of", "west of", "north of"};
  const std::string in_file = reading.source->name_of(wall.cell);
  return formatted("the wall {} {}{}", wall.side ? sides[number(*wall.side) / 2] : "at",
                   reading.numbering.name(wall.cell), in_file.empty() ? "" : " (" + in_file + ")");
}

/// An error at the first wall to remove, and then notes: the next few walls, and a count of the rest.
std::vector<Finding> wall_findings(const Reading& reading, const Explanation& explanation) {
  constexpr std::size_t most_excerpts = 8;  // Finding a source line takes a pass over the file.
  constexpr std::size_t most_listed = 20;
  const std::size_t all = explanation.walls.size();
  const auto walls = std::span(explanation.walls).first(std::min(all, most_listed));
  const std::vector<Place> places = reading.source->places(walls);
  const std::string verdict = formatted("{}: the start reaches {}", describe_no_path(reading),
                                        counted(explanation.reachable, "open cell"));
  std::vector<Finding> findings{{.code = spelled(Code::NoPath), .message = verdict}};
  for (std::size_t index = 0; index < walls.size(); ++index) {
    const std::string wall = wall_in_words(reading, walls[index]);
    if (index > 0) {
      findings.push_back({Severity::Note, spelled(Code::WallToRemove), formatted("and {}", wall)});
    } else if (all == 1) {
      findings.back().message += formatted("; to make a path, remove {}", wall);
    } else {
      findings.back().message += formatted("; to make a path, remove {} walls: {}", all, wall);
    }
    findings.back().cell = reading.numbering.shown(walls[index].cell);
    findings.back().place = places[index];
    if (index < most_excerpts) findings.back().excerpt = reading.source->excerpt(places[index]);
  }
  if (all > most_listed)
    findings.push_back({Severity::Note, spelled(Code::More), formatted("and {} more", all - most_listed)});
  return findings;
}

std::string why_locked(const Reading& reading, Position door, bool is_one_way_trap) {
  const auto lock = std::ranges::find_if(
      reading.maze.rules.locks, [&](const Lock& each) { return std::ranges::count(each.doors, door) > 0; });
  if (lock->keys.empty()) return "the level has no key to it";
  const std::string key = lock->keys.size() == 1
                              ? formatted("its key, at {},", reading.numbering.name(lock->keys.front()))
                              : formatted("its {} keys", lock->keys.size());
  return is_one_way_trap ? "one-way cells let no path fetch " + key + " and still finish"
                         : key + " cannot be reached";
}

std::string why_unreachable(const Reading& reading, Position item, std::optional<Position> stuck_at) {
  if (!stuck_at) return "cannot be reached from " + reading.numbering.name(reading.maze.start);
  if (stuck_at == item) return "cannot be fetched: one-way cells let no path go on from it to a goal";
  return formatted(
      "cannot be fetched as well as the one at {}: one-way cells let no path go from either to the other",
      reading.numbering.name(*stuck_at));
}

/// An error at the door, and one at the item, that the explanation blames.
std::vector<Finding> obstacle_findings(const Reading& reading, const Explanation& explanation) {
  std::vector<Finding> findings;
  if (const std::optional<Position> door = explanation.locked_door) {
    const std::string message =
        formatted("the door at {} bars the way, and {}", reading.numbering.name(*door),
                  why_locked(reading, *door, explanation.is_one_way_trap));
    findings.push_back(reading.finding(Severity::Error, spelled(Code::LockedDoor), message, {*door}));
  }
  if (const std::optional<Position> item = explanation.unreachable_item) {
    const std::string message = formatted("the item at {} {}", reading.numbering.name(*item),
                                          why_unreachable(reading, *item, explanation.stuck_at));
    findings.push_back(reading.finding(Severity::Error, spelled(Code::UnreachableItem), message, {*item}));
  }
  return findings;
}

}  // namespace
}  // namespace maze::writer

namespace maze {

std::string describe(const Reading& reading) {
  const Maze& maze = reading.maze;
  return formatted("{}, {}x{}, wall {}, {}, --moves {}", name(reading.layout), maze.grid.rows(),
                   maze.grid.cols(), reading.wall_symbol.empty() ? "none" : reading.wall_symbol,
                   !maze.has_ends() && reading.ends != EndsRule::Escape
                       ? "no ends"
                       : formatted("{} by {}", writer::ends_in_words(reading), name(reading.ends)),
                   name(maze.moves));
}

std::string describe_no_path(const Reading& reading) {
  return formatted("no path from {} with --moves {}", writer::ends_in_words(reading),
                   name(reading.maze.moves));
}

std::vector<Finding> no_path_findings(const Reading& reading, const Explanation& explanation) {
  std::vector<Finding> findings = writer::obstacle_findings(reading, explanation);
  if (findings.empty()) findings = writer::wall_findings(reading, explanation);
  if (const std::optional<Position> cell = explanation.one_way_cell) {
    const std::string message =
        "a path would get through but for one-way cells, such as the one at " + reading.numbering.name(*cell);
    findings.push_back(reading.finding(Severity::Note, spelled(writer::Code::OneWayCell), message, {*cell}));
  }
  if (explanation.other_rule) {
    findings.push_back({Severity::Note, spelled(writer::Code::OtherMoves),
                        formatted("--moves {} would get through", name(*explanation.other_rule))});
  }
  return findings;
}

}  // namespace maze
