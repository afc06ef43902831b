#include "analysis/loops.hpp"

#include "analysis/floods.hpp"

namespace maze::inline analysis {

// When a flood comes to a cell of a tree, the only neighbour that it has seen is the one it came from. A
// second seen neighbour means a loop.
std::optional<Position> find_loop(const Maze& maze) {
  const Level level(maze, Prices());
  Floods floods(level);
  const auto closes_loop = [&](Cell cell, int onward) { return level.ways_out(cell) - onward > 1; };
  for (auto source = first_member(floods.unseen()); source; source = first_member(floods.unseen(), *source)) {
    if (const auto on_loop = floods.find(*source, closes_loop)) return maze.grid.position(*on_loop);
  }
  return std::nullopt;
}

std::optional<Position> find_loop(const Grid& grid, MoveRule moves) {
  const std::optional<Cell> first = first_member(grid.open_cells());
  return first ? find_loop({.grid = grid, .start = grid.position(*first), .moves = moves}) : std::nullopt;
}

}  // namespace maze::inline analysis
