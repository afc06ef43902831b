
#include <algorithm>
#include <utility>

#include "analysis/outer_wall.hpp"
#include "search/level.hpp"

namespace maze::inline analysis {

namespace {

/// An opening that turns a corner, or takes half of its side, is a missing wall.
bool could_be_door(const Grid& grid, const Opening& opening) {
  const Spot& first = opening.gaps.front();
  const auto takes_part_of = [&](int Position::*line, int length) {
    const auto in_line = [&](const Spot& gap) {
      return gap.cell.*line == first.cell.*line && gap.side == first.side;
    };
    return std::ranges::all_of(opening.gaps, in_line) && std::ssize(opening.gaps) * 2 < length;
  };
  return takes_part_of(&Position::row, grid.cols()) || takes_part_of(&Position::col, grid.rows());
}

}  // namespace

std::vector<Spot> leaks(const Maze& maze) {
  CellSet goals(maze.grid.padded_cells());
  for (const Position goal : maze.goals) goals.insert(maze.grid.cell(goal));
  bool start_has_gap = !maze.has_ends();
  // Each end excuses one gap as its door. A room with thin walls may have more, and those are holes.
  const auto claim = [&](Position at) {
    if (at == maze.start && !std::exchange(start_has_gap, true)) return true;
    const bool is_goal = goals.contains(maze.grid.cell(at));
    goals.erase(maze.grid.cell(at));
    return is_goal;
  };

  const OuterWall outer_wall = survey_outer_wall(maze.grid);
  std::vector<Spot> found;
  for (const Opening& opening : outer_wall.openings) {
    bool holds_end = false;
    std::optional<Spot> spare;
    for (const Spot& gap : opening.gaps) {
      if (claim(gap.cell)) {
        holds_end = true;
      } else if (!spare) {
        spare = gap;
      }
    }
    const bool is_door = holds_end && outer_wall.mostly_wall && could_be_door(maze.grid, opening);
    if (spare && !is_door) found.push_back(*spare);
  }
  return found;
}

}  // namespace maze::inline analysis
