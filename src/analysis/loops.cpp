#include "analysis/loops.hpp"

#include "analysis/reach.hpp"
#include "search/common/level_searches.hpp"

namespace maze::analysis {

using detail::Cell;
using search::CellFloods;
using search::Level;

// When a flood comes to a cell of a tree, the only neighbour that it has seen is the one it came from. A
// second seen neighbour means a loop.
std::optional<Position> find_loop(const Maze& maze) {
  const Level level(maze, search::Prices());
  CellFloods floods(level);
  const auto closes_loop = [&](Cell cell, int onward) { return level.ways_out(cell) - onward > 1; };
  for (auto source = first_member(floods.unseen()); source; source = first_member(floods.unseen(), *source)) {
    if (const auto on_loop = floods.find(*source, closes_loop)) return position_of(maze.grid, *on_loop);
  }
  return std::nullopt;
}

// A second path leaves this one somewhere, and then meets a later cell of it or another goal. So the region
// beside each cell is flooded in turn. If it meets neither, it is a dead end for later cells too, so no
// region is flooded twice.
std::optional<Fork> first_fork(const Maze& maze, const Path& path) {
  const Level level(maze, search::Prices());
  const Grid& grid = maze.grid;
  detail::CellSet ahead = search::checked_goals(maze);
  path.for_each_step([&](Position, Direction, Position to) { ahead.insert(cell_at(grid, to)); });

  CellFloods floods(level);
  const auto is_ahead = [&](Cell cell, int) { return ahead.contains(cell); };
  std::optional<Fork> fork;
  path.for_each_step([&](Position from, Direction move, Position) {
    if (fork) return;
    floods.mark(cell_at(grid, from));
    level.successors({cell_at(grid, from)}, [&](const search::Successor& aside) {
      if (fork || aside.move == move || !floods.unseen().contains(aside.to.cell)) return;
      if (floods.find(aside.to.cell, is_ahead)) fork = Fork{from, move, aside.move};
    });
  });
  return fork;
}

}  // namespace maze::analysis
