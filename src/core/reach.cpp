#include "core/reach.hpp"

#include <vector>

namespace maze {

CellSet reachable_cells(const Maze& maze) {
  const Steps steps(maze);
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

}  // namespace maze
