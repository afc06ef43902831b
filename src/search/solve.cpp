// Picks the quickest search that fits a maze.
#include "maze/search.hpp"

#include <algorithm>
#include <stdexcept>

#include "maze/all_paths.hpp"
#include "maze/backtrack.hpp"
#include "search/all_paths/first_tour.hpp"
#include "search/beeline.hpp"
#include "search/dijkstra.hpp"
#include "search/rules/searches.hpp"
#include "search/sealed_goals.hpp"
#include "search/waves/dead_ends.hpp"
#include "search/waves/meet_in_the_middle.hpp"

namespace maze {
namespace {

// The tiles of a narrower grid would be mostly empty, and would take several bytes a cell.
bool fills_tiles(const Grid& grid) { return std::min(grid.rows(), grid.cols()) >= 8; }

// The quick searches take each step to be reversible, and to land beside its cell.
bool moves_plainly(const Maze& maze) { return !changes_steps(maze.rules) && !maze.rules.has_errands(); }

bool cost_is_steps(const Maze& maze) { return steps_cost_the_same(maze) && !maze.rules.changes_costs(); }

/// Of the cheapest paths, the first in the maze's order of moves.
std::optional<Path> first_cheapest_path(const Maze& maze) {
  if (maze.rules.has_errands()) return first_cheapest_tour(Level(maze));
  if (cost_is_steps(maze)) return cheapest_path(Level(maze));  // A plain queue meets that one first.
  std::optional<Path> first;
  for_each_shortest_path(maze, [&](const Path& path) {
    first = path;
    return false;
  });
  return first;
}

std::optional<Path> path_by_filling(const Maze& maze, unsigned threads) {
  return suits_filling(maze) ? only_path(maze, threads) : std::nullopt;
}

std::optional<Path> shortest_path_on(const Maze& maze, unsigned threads) {
  if (!maze.order.empty()) return first_cheapest_path(maze);
  if (!moves_plainly(maze) || maze.rules.changes_costs()) return cheapest_path(Level(maze), threads);
  if (goals_are_sealed(maze)) return std::nullopt;
  if (std::optional<Path> path = beeline(maze, maze.diagonal_cost)) return path;
  if (!fills_tiles(maze.grid)) return dijkstra(maze, maze.diagonal_cost);
  if (std::optional<Path> path = path_by_filling(maze, threads)) return path;
  return steps_cost_the_same(maze) ? path_by_waves(maze, threads) : dijkstra(maze, maze.diagonal_cost);
}

std::optional<std::size_t> fewest_steps_on(const Maze& maze, unsigned threads) {
  if (!moves_plainly(maze)) return solution_of(cheapest_path(Level(maze, Prices()))).steps;
  if (goals_are_sealed(maze)) return std::nullopt;
  if (const std::optional<Path> path = beeline(maze, DiagonalCost::One)) return path->steps();
  if (!fills_tiles(maze.grid)) return solution_of(dijkstra(maze, DiagonalCost::One)).steps;
  if (const std::optional<Path> path = path_by_filling(maze, threads)) return path->steps();
  return steps_by_waves(maze, threads);
}

}  // namespace

std::optional<Path> backtrack(const Maze& maze) {
  if (!moves_plainly(maze)) return any_path(Level(maze));
  return goals_are_sealed(maze) ? std::nullopt
                                : backtrack(maze.grid, maze.start, maze.goals, {maze.moves, maze.order});
}

std::optional<Path> backtrack(const Maze& maze, Watcher& watcher) {
  if (maze.rules.has_errands()) throw std::invalid_argument("backtracking cannot fetch keys or items");
  return moves_plainly(maze)
             ? backtrack(maze.grid, maze.start, maze.goals, {maze.moves, maze.order, &watcher})
             : depth_first(Level(maze), &watcher);
}

bool has_path(const Maze& maze) {
  return moves_plainly(maze) ? fewest_steps(maze).has_value() : can_finish(Level(maze));
}

std::optional<Path> shortest_path(const Maze& maze) { return shortest_path_on(maze, 1); }

std::optional<std::size_t> fewest_steps(const Maze& maze) { return fewest_steps_on(maze, 1); }

Solution solve(const Maze& maze, const SolveOptions& wanted) {
  if (!wanted.shortest && !wanted.steps && maze.rules.has_errands()) {
    return has_path(maze) ? Solution{.steps = 0} : Solution{};
  }
  if (wanted.shortest && !wanted.path && cost_is_steps(maze))
    return {.steps = fewest_steps_on(maze, wanted.threads)};
  return solution_of(wanted.shortest ? shortest_path_on(maze, wanted.threads) : backtrack(maze));
}

}  // namespace maze
