#include "analysis/reach.hpp"

#include <algorithm>
#include <bit>

#include "core/padded.hpp"
#include "search/errands/errands.hpp"

namespace maze::analysis {
namespace {

using detail::Cell;
using detail::CellSet;

CellSet without(CellSet cells, const CellSet& others) {
  for (std::size_t word = 0; word < cells.words().size(); ++word)
    cells.words()[word] &= ~others.words()[word];
  return cells;
}

// A diagonal step past an open side cell can be made as two straight ones, so 4 moves reach all that
// 8-no-squeeze does.
Maze without_squeezes(Maze maze) {
  maze.moves = MoveRule::Four;
  return maze;
}

}  // namespace

CellSet reachable_cells(const Maze& maze) {
  return search::explore(search::Level(maze, search::Prices())).reached;
}

std::optional<Cell> first_member(const CellSet& cells, Cell from) {
  const auto words = cells.words();
  for (std::size_t word = index(from) / 64; word < words.size(); ++word) {
    if (words[word] != 0) return static_cast<Cell>(word * 64) + std::countr_zero(words[word]);
  }
  return std::nullopt;
}

std::optional<Position> first_open_cell(const Grid& grid) {
  const std::optional<Cell> first = first_member(open_cells(grid));
  return first ? std::optional(position_of(grid, *first)) : std::nullopt;
}

Unreached unreached(const Maze& maze) {
  const CellSet cells = without(open_cells(maze.grid), reachable_cells(maze));
  Unreached result{.cells = cells.size()};
  if (const std::optional<Cell> first = first_member(cells))
    result.first_cell = position_of(maze.grid, *first);
  for (const Position goal : maze.goals) {
    if (cells.contains(cell_at(maze.grid, goal))) result.goals.push_back(goal);
  }
  return result;
}

std::optional<Step> needed_squeeze(const Maze& maze, const Path& path) {
  const Maze strict = without_squeezes(maze);
  if (backtrack(strict)) return std::nullopt;
  const CellSet reached = reachable_cells(strict);
  std::optional<Step> last;
  path.for_each_step([&](Position from, Direction move, Position) {
    if (reached.contains(cell_at(maze.grid, from))) last = {from, move};
  });
  return last;
}

std::optional<Position> first_behind_squeeze(const Maze& maze, Targets targets) {
  const CellSet behind = without(reachable_cells(maze), reachable_cells(without_squeezes(maze)));
  if (targets == Targets::OpenCells) {
    const std::optional<Cell> first = first_member(behind);
    return first ? std::optional(position_of(maze.grid, *first)) : std::nullopt;
  }
  const auto goal =
      std::ranges::find_if(maze.goals, [&](Position at) { return behind.contains(cell_at(maze.grid, at)); });
  return goal != maze.goals.end() ? std::optional(*goal) : std::nullopt;
}

}  // namespace maze::analysis
