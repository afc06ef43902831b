#include "analysis/reach.hpp"

#include <algorithm>
#include <functional>

#include "analysis/floods.hpp"
#include "search/rules/errands/exploration.hpp"

namespace maze::inline analysis {

CellSet reachable_cells(const Maze& maze) {
  if (changes_steps(maze.rules)) return explore(Level(maze)).reached;
  const Steps steps(maze.grid, maze.moves);
  CellSet reached(maze.grid.padded_cells());
  std::vector<Cell> frontier{maze.grid.cell(maze.start)};
  reached.insert(frontier.front());
  for (std::vector<Cell> next; !frontier.empty(); frontier.swap(next)) {
    next.clear();
    for (const Cell cell : frontier) {
      for (const Direction move : steps.from(cell) - steps.into(reached, cell)) {
        next.push_back(steps.to(cell, move));
        reached.insert(next.back());
      }
    }
  }
  return reached;
}

std::optional<Position> first_open_cell(const Grid& grid) {
  const std::optional<Cell> first = first_member(grid.open_cells());
  return first ? std::optional(grid.position(*first)) : std::nullopt;
}

Unreached unreached(const Maze& maze) {
  CellSet cells = reachable_cells(maze);
  const auto open = maze.grid.open_cells().words();
  std::transform(open.begin(), open.end(), cells.words().begin(), cells.words().begin(), std::bit_xor());

  Unreached result{.cells = cells.size()};
  if (const std::optional<Cell> first = first_member(cells)) result.first_cell = maze.grid.position(*first);
  for (const Position goal : maze.goals) {
    if (cells.contains(maze.grid.cell(goal))) result.goals.push_back(goal);
  }
  return result;
}

}  // namespace maze::inline analysis
