// What a step costs: its landing cell's cost, times the diagonal cost, plus its turn.
#pragma once

#include <algorithm>
#include <cstdlib>

#include "core/steps.hpp"
#include "maze/search.hpp"
#include "search/common/costs.hpp"

namespace maze::search {

using core::MoveSet;
using core::Steps;
using detail::Cell;
using detail::CellSet;

/// Whether a diagonal step, if there is any, costs what a straight one does.
inline bool steps_cost_the_same(const Maze& maze) {
  return maze.diagonal_cost == DiagonalCost::One || !has_diagonals(maze);
}

/// Direction::Jump is never a heading, since a jump keeps the one before, so it can stand for having none.
inline constexpr Direction no_heading = Direction::Jump;

/// Where a walker stands, and which way it faces. It has no heading where turns are free.
struct Stance {
  Cell cell{};
  Direction heading = no_heading;

  bool operator==(const Stance&) const = default;
};

class Prices {
 public:
  /// Every step costs 1.
  Prices() = default;
  /// The maze must outlive it. Throws std::invalid_argument for costs that make no sense.
  explicit Prices(const Maze& maze);

  Direction first_heading() const { return first_heading_; }
  Direction heading_after(Direction heading, Direction move) const {
    return counts_turns() && move != Direction::Jump ? move : heading;
  }

  double of_step(Direction heading, Direction move, Cell landing) const {
    const double cell = cells_ != nullptr ? cost_at(*cells_, landing) : 1;
    return cell * (is_diagonal(move) ? diagonal_ : 1) + of_turn(heading, move);
  }
  double of_turn(Direction heading, Direction move) const {
    if (heading == no_heading || move == Direction::Jump) return 0;
    const std::size_t clockwise = (number(move) - number(heading)) % 8;
    return eighth_turn_ * static_cast<double>(std::min(clockwise, 8 - clockwise));
  }

  bool counts_turns() const { return eighth_turn_ != 0; }
  /// Whether a cell costs the same from every side, so that the first step onto it is the cheapest.
  bool only_landing_matters() const { return !counts_turns() && diagonal_ == 1; }
  /// Whether every path is known to cost a whole number.
  bool are_whole() const { return are_whole_; }
  /// Whether two sums of these prices are in order, or differ only by rounding.
  bool is_at_most(double cost, double limit) const { return cost <= limit * (are_whole() ? 1 : 1 + 1e-11); }
  /// Null where every cell costs 1.
  const CellCosts* cells() const { return cells_; }

 private:
  const CellCosts* cells_ = nullptr;
  double diagonal_ = 1;
  double eighth_turn_ = 0;
  Direction first_heading_ = no_heading;
  bool are_whole_ = true;
};

/// Whether one sum of costs is more than another by more than rounding explains.
inline bool is_dearer(double cost, double other) { return cost > other * (1 + 1e-14); }

/// A lower bound on the cost between cells: what it would be with no walls, and every cell as cheap as the
/// cheapest. No step lowers it by more than the step costs.
class LeastCost {
 public:
  /// Looks at each cell's cost. The bound is 0 if a portal or a wrapped edge may give a short cut.
  explicit LeastCost(const Maze& maze);

  bool has_free_cells() const { return has_free_cells_; }
  /// To the nearest cell of a rectangle, which is given by its north-west and south-east corners.
  double between(Position from, Position first, Position last) const {
    const int rows = std::max({first.row - from.row, from.row - last.row, 0});
    const int cols = std::max({first.col - from.col, from.col - last.col, 0});
    return std::abs(rows - cols) * straight_ + std::min(rows, cols) * diagonal_;
  }

 private:
  double straight_;
  double diagonal_;
  bool has_free_cells_;
};

}  // namespace maze::search
