// A maze, a path through it, and the searches that find one. "No path" is a result, std::nullopt.
// Each search throws std::invalid_argument if an end is on a wall or off the grid.
#pragma once

#include <cstddef>
#include <optional>
#include <vector>

#include "maze/grid.hpp"
#include "maze/moves.hpp"

namespace maze {

struct Maze {
  Grid grid;
  Position start = {};
  std::vector<Position> goals = {};  ///< Reaching any of them solves the maze.
  MoveRule moves = MoveRule::Eight;
  DiagonalCost diagonal_cost = DiagonalCost::One;
};

struct Path {
  Position start = {};
  std::vector<Direction> moves = {};

  std::size_t steps() const { return moves.size(); }
  double cost(DiagonalCost diagonal_cost) const;
  Position last_cell() const;
  /// Every cell on the path, from the start to the end.
  std::vector<Position> cells() const;

  bool operator==(const Path&) const = default;
};

/// Sees the backtracking search's stack change. An exception thrown here ends the search.
class Watcher {
 public:
  virtual ~Watcher() = default;
  /// `entered_by` is the move that led to the cell, and is empty for the start.
  virtual void push(Position cell, std::optional<Direction> entered_by) = 0;
  virtual void pop(Position cell) = 0;
};

/// The textbook's depth-first search, which tries moves in the table's order. Its path need not be short.
std::optional<Path> backtrack(const Maze& maze);
std::optional<Path> backtrack(const Maze& maze, Watcher& watcher);

/// A cheapest path to the nearest goal.
std::optional<Path> shortest_path(const Maze& maze);

/// The fewest steps to any goal, whatever a diagonal costs.
std::optional<std::size_t> fewest_steps(const Maze& maze);

}  // namespace maze
