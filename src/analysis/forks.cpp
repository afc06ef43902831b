#include "analysis/loops.hpp"

#include "analysis/floods.hpp"

namespace maze::inline analysis {

// A second path leaves this one somewhere, and then meets a later cell of it or another goal. So the region
// beside each cell is flooded in turn. If it meets neither, it is a dead end for later cells too, so no
// region is flooded twice.
std::optional<Fork> first_fork(const Maze& maze, const Path& path) {
  const Level level(maze, Prices());
  const Grid& grid = maze.grid;
  CellSet ahead = checked_goals(maze);
  path.for_each_step([&](Position, Direction, Position to) { ahead.insert(grid.cell(to)); });

  Floods floods(level);
  const auto is_ahead = [&](Cell cell, int) { return ahead.contains(cell); };
  std::optional<Fork> fork;
  path.for_each_step([&](Position from, Direction move, Position) {
    if (fork) return;
    floods.mark(grid.cell(from));
    level.successors({grid.cell(from)}, [&](const Successor& aside) {
      if (fork || aside.move == move || !floods.unseen().contains(aside.to.cell)) return;
      if (floods.find(aside.to.cell, is_ahead)) fork = Fork{from, move, aside.move};
    });
  });
  return fork;
}

}  // namespace maze::inline analysis
