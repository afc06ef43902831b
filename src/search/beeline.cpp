#include "search/beeline.hpp"

#include <algorithm>
#include <cstdlib>

#include "search/graph.hpp"
#include "search/level.hpp"

namespace maze {

Direction toward(Position from, Position to) {
  using enum Direction;
  if (from.row == to.row) return from.col < to.col ? E : W;
  if (from.col == to.col) return from.row < to.row ? S : N;
  if (from.row < to.row) return from.col < to.col ? SE : SW;
  return from.col < to.col ? NE : NW;
}

std::optional<Path> beeline(const Maze& maze, DiagonalCost diagonal_cost) {
  if (maze.goals.empty()) return std::nullopt;
  const auto cost_to = [&](Position goal) -> Cost {
    const int rows = std::abs(goal.row - maze.start.row);
    const int cols = std::abs(goal.col - maze.start.col);
    if (!has_diagonals(maze)) return rows + cols;
    return diagonal_cost == DiagonalCost::One ? std::max(rows, cols) : octile_cost(maze.start, goal);
  };
  const Position goal = *std::ranges::min_element(maze.goals, {}, cost_to);

  const Steps steps(maze.grid, maze.moves);
  Path path{maze.start};
  for (Position at = maze.start; at != goal; at = at + path.moves.back()) {
    const bool along_row_first = !has_diagonals(maze) && at.col != goal.col;
    const Direction move = toward(at, along_row_first ? Position{at.row, goal.col} : goal);
    if (!steps.from(maze.grid.cell(at)).contains(move)) return std::nullopt;
    path.moves.push_back(move);
  }
  return path;
}

}  // namespace maze
