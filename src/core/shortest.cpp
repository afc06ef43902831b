#include "core/dijkstra.hpp"
#include "maze/search.hpp"

namespace maze {

std::optional<Path> shortest_path(const Maze& maze) { return dijkstra(maze, maze.diagonal_cost); }

std::optional<std::size_t> fewest_steps(const Maze& maze) {
  const std::optional<Path> path = dijkstra(maze, DiagonalCost::One);
  return path ? std::optional(path->steps()) : std::nullopt;
}

}  // namespace maze
