// What a step costs: its landing cell's cost, times the diagonal cost, plus its turn.
#pragma once

#include <algorithm>
#include <numbers>

#include "core/steps.hpp"
#include "maze/search.hpp"

namespace maze::inline search {

inline bool steps_cost_the_same(const Maze& maze) {
  return maze.diagonal_cost == DiagonalCost::One || !has_diagonals(maze);
}
inline bool changes_steps(const Rules& rules) {
  return rules.wrap || !rules.locks.empty() || !rules.portals.empty() || !rules.one_way.empty();
}
inline void check_ends(const Maze& maze) { core::check_ends(maze.grid, maze.start, maze.goals); }
inline CellSet checked_goals(const Maze& maze) {
  check_ends(maze);
  CellSet goals(maze.grid.padded_cells());
  for (const Position goal : maze.goals) goals.insert(maze.grid.cell(goal));
  return goals;
}

/// A jump keeps the heading, so its direction is free to stand for having none.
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
    const double onto = (cells_ != nullptr ? cells_->at(landing) : 1) * (is_diagonal(move) ? diagonal_ : 1);
    if (heading == no_heading || move == Direction::Jump) return onto;
    const std::size_t clockwise = (number(move) - number(heading)) % 8;
    return onto + eighth_turn_ * static_cast<double>(std::min(clockwise, 8 - clockwise));
  }

  bool counts_turns() const { return eighth_turn_ != 0; }
  /// Whether a cell costs the same from every side, so that the first step onto it is the cheapest.
  bool only_landing_matters() const { return !counts_turns() && diagonal_ == 1; }
  /// Whether every path is known to cost a whole number.
  bool are_whole() const;
  /// Null where every cell costs 1.
  const CellCosts* cells() const { return cells_; }

 private:
  const CellCosts* cells_ = nullptr;
  double diagonal_ = 1;
  double eighth_turn_ = 0;
  Direction first_heading_ = no_heading;
};

/// Whether one sum of costs is more than another by more than rounding explains.
inline bool is_dearer(double cost, double other) { return cost > other * (1 + 1e-14); }

}  // namespace maze::inline search
