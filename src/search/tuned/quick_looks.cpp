#include "search/tuned/quick_looks.hpp"

#include <cstdlib>
#include <numbers>

#include "search/common/level.hpp"

namespace maze::search {
namespace {

int steps_apart(Position one, Position other) {
  return std::abs(one.row - other.row) + std::abs(one.col - other.col);
}

/// The first of some moves that comes clockwise after a direction, or else that direction itself.
Direction next_clockwise(MoveSet moves, Direction after) {
  const MoveSet later = moves & MoveSet::after(static_cast<int>(after));
  return (later.empty() ? moves : later).first();
}

// Walks from a goal toward the start along a fixed line. Where a wall blocks the line, it keeps its left hand
// on that wall until it meets the line again further on.
//
// The cells that the goal reaches are one connected shape, and a blocked line has run into a hole in it, or
// out of it. If the line ever comes back into the shape, it does so on the edge of that hole, and the hand
// leads past every cell of that edge. So a walk that comes full circle shows that the goal does not reach the
// start.
class WallFollower {
 public:
  // A diagonal step past an open side cell joins nothing that two straight ones would not.
  WallFollower(const Maze& maze, std::size_t budget)
      : grid_(maze.grid),
        steps_(grid_,
               has_diagonals(maze) && maze.moves == MoveRule::Eight ? MoveRule::Eight : MoveRule::Four),
        start_(maze.start),
        budget_(budget) {}

  /// The line runs along the goal's row, and then along the start's column.
  [[gnu::flatten]] bool comes_full_circle(Position goal) {
    for (Position at = goal; at != start_ && budget_ > 0;) {
      using enum Direction;
      const Direction ahead =
          at.col != start_.col ? (at.col < start_.col ? E : W) : (at.row < start_.row ? S : N);
      const MoveSet moves = steps_.from(cell_at(grid_, at));
      --budget_;
      if (moves.contains(ahead)) {
        at = at + ahead;
      } else if (moves.empty() || !go_round(at, next_clockwise(moves, ahead), goal)) {
        return true;
      }
    }
    return false;
  }

 private:
  /// Moves `at` along a wall until it is further along the line, or the budget is spent. False if it comes
  /// back to where it began instead.
  bool go_round(Position& at, Direction first_move, Position goal) {
    const Position blocked = at;
    const auto is_further = [&] {
      return (at.row == goal.row || at.col == start_.col) &&
             steps_apart(at, start_) < steps_apart(blocked, start_) &&
             steps_apart(goal, at) + steps_apart(at, start_) == steps_apart(goal, start_);
    };
    Cell cell = cell_at(grid_, at);
    for (Direction move = first_move; budget_ > 0; --budget_) {
      at = at + move;
      cell = steps_.to(cell, move);
      if (is_further()) break;
      move = next_clockwise(steps_.from(cell), opposite(move));
      if (at == blocked && move == first_move) return false;
    }
    return true;
  }

  const Grid& grid_;
  Steps steps_;
  Position start_;
  std::size_t budget_;  // Of steps, for all goals together.
};

}  // namespace

Direction toward(Position from, Position to) {
  using enum Direction;
  if (from.row == to.row) return from.col < to.col ? E : W;
  if (from.col == to.col) return from.row < to.row ? S : N;
  if (from.row < to.row) return from.col < to.col ? SE : SW;
  return from.col < to.col ? NE : NW;
}

std::optional<Path> beeline(const Maze& maze, DiagonalCost diagonal_cost) {
  if (maze.goals.empty()) return std::nullopt;
  const auto cost_to = [&](Position goal) -> double {
    const int rows = std::abs(goal.row - maze.start.row);
    const int cols = std::abs(goal.col - maze.start.col);
    if (!has_diagonals(maze)) return rows + cols;
    const double diagonal = diagonal_cost == DiagonalCost::One ? 1 : std::numbers::sqrt2;
    return std::abs(rows - cols) + std::min(rows, cols) * diagonal;
  };
  const Position goal = *std::ranges::min_element(maze.goals, {}, cost_to);

  const Steps steps(maze.grid, maze.moves);
  Path path{maze.start};
  for (Position at = maze.start; at != goal; at = at + path.moves.back()) {
    const bool along_row_first = !has_diagonals(maze) && at.col != goal.col;
    const Direction move = toward(at, along_row_first ? Position{at.row, goal.col} : goal);
    if (!steps.from(cell_at(maze.grid, at)).contains(move)) return std::nullopt;
    path.moves.push_back(move);
  }
  return path;
}

bool goals_are_sealed(const Maze& maze) {
  check_ends(maze);
  // The walk may go several times round a large grid, but must take little time beside reading it.
  constexpr std::size_t most_rounds = 8;
  constexpr std::size_t cells_for_each_step = 32;
  const std::size_t rim =
      2 * (static_cast<std::size_t>(maze.grid.rows()) + static_cast<std::size_t>(maze.grid.cols()));
  WallFollower follower(maze, std::min(most_rounds * rim, padded_size(maze.grid) / cells_for_each_step));
  return std::ranges::all_of(maze.goals, [&](Position goal) { return follower.comes_full_circle(goal); });
}

}  // namespace maze::search
