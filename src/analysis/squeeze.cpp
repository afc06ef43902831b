
#include <algorithm>
#include <functional>

#include "analysis/floods.hpp"
#include "analysis/reach.hpp"

namespace maze::inline analysis {
namespace {

// A diagonal step past an open side cell can be made as two straight ones, so 4 moves reach all that
// 8-no-squeeze does.
Maze without_squeezes(Maze maze) {
  maze.moves = MoveRule::Four;
  return maze;
}

}  // namespace

std::optional<Step> needed_squeeze(const Maze& maze, const Path& path) {
  const Maze strict = without_squeezes(maze);
  if (backtrack(strict)) return std::nullopt;
  const CellSet reached = reachable_cells(strict);
  std::optional<Step> last;
  path.for_each_step([&](Position from, Direction move, Position) {
    if (reached.contains(maze.grid.cell(from))) last = {from, move};
  });
  return last;
}

std::optional<Position> first_behind_squeeze(const Maze& maze, Targets targets) {
  CellSet behind = reachable_cells(maze);
  const CellSet before = reachable_cells(without_squeezes(maze));
  std::ranges::transform(behind.words(), before.words(), behind.words().begin(), std::bit_xor());
  if (targets == Targets::OpenCells) {
    const std::optional<Cell> first = first_member(behind);
    return first ? std::optional(maze.grid.position(*first)) : std::nullopt;
  }
  const auto goal =
      std::ranges::find_if(maze.goals, [&](Position at) { return behind.contains(maze.grid.cell(at)); });
  return goal != maze.goals.end() ? std::optional(*goal) : std::nullopt;
}

}  // namespace maze::inline analysis
