// A maze, and the searches that find a path through it. "No path" is a result, std::nullopt.
// Each search throws std::invalid_argument if an end is on a wall or off the grid, and
// TooManyStates if keys or items take it past Rules::max_states.
#pragma once

#include <cstddef>
#include <optional>
#include <utility>
#include <vector>

#include "maze/backtrack.hpp"
#include "maze/grid.hpp"
#include "maze/moves.hpp"
#include "maze/path.hpp"
#include "maze/rules.hpp"

namespace maze {

struct Maze {
  Grid grid;
  Position start = {};
  std::vector<Position> goals = {};  ///< Reaching any of them solves the maze.
  MoveRule moves = MoveRule::Eight;
  DiagonalCost diagonal_cost = DiagonalCost::One;
  Rules rules = {};
  /// The order in which moves are tried: all eight, or the four straight ones. Empty for the table's order.
  std::vector<Direction> order = {};

  /// Whether anything says where a path ends. A bare map has neither goals nor items.
  bool has_ends() const { return !goals.empty() || !rules.items.empty(); }
};

/// Whether its moves and its walls allow any diagonal step.
inline bool has_diagonals(const Maze& maze) {
  return maze.moves != MoveRule::Four && !maze.grid.has_thin_walls();
}

/// What a path costs under the maze's rules.
double path_cost(const Maze& maze, const Path& path);

/// The textbook's depth-first search, which tries moves in the maze's order. Its path need not be short. With
/// keys or items it gives some legal path, the same each time, mostly by going to the nearest in turn.
std::optional<Path> backtrack(const Maze& maze);
/// Throws std::invalid_argument for a maze with keys or items.
std::optional<Path> backtrack(const Maze& maze, Watcher& watcher);

/// A cheapest path to the nearest goal.
std::optional<Path> shortest_path(const Maze& maze);

/// The fewest steps to any goal, whatever each costs.
std::optional<std::size_t> fewest_steps(const Maze& maze);

/// With keys or items, this is far quicker to learn than a cheapest path.
bool has_path(const Maze& maze);

/// The less that is wanted, the quicker a search `solve` can pick.
struct SolveOptions {
  bool shortest = false;  ///< Whether it solves as `shortest_path` does, or as `backtrack`.
  bool path = true;       ///< Without it, the solution may have only the steps.
  bool steps = true;      ///< Without it too, the solution may give them as 0.
  unsigned threads = 1;   ///< The most that the search may use. They never change the answer.
};

struct Solution {
  std::optional<std::size_t> steps = {};  ///< Empty if there is no path.
  std::optional<Path> path = {};
};

Solution solve(const Maze& maze, const SolveOptions& options);

inline Solution solution_of(std::optional<Path> path) {
  return path ? Solution{path->steps(), std::move(path)} : Solution{};
}

}  // namespace maze
