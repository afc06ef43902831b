#include "core/router.hpp"

#include "core/dijkstra.hpp"

namespace maze {

std::vector<std::optional<double>> cheapest_costs(const Grid& grid, MoveRule moves,
                                                  DiagonalCost diagonal_cost, std::span<const Query> queries,
                                                  unsigned /*threads*/) {
  std::vector<std::optional<double>> costs;
  Maze maze{.grid = grid, .moves = moves};
  for (const Query& query : queries) {
    maze.start = query.start;
    maze.goals = {query.goal};
    const std::optional<Path> path = dijkstra(maze, diagonal_cost);
    costs.push_back(path ? std::optional(path->cost(diagonal_cost)) : std::nullopt);
  }
  return costs;
}

}  // namespace maze
