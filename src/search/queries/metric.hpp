// What steps cost under a maze's moves, in the fixed point of a graph's links.
#pragma once

#include "maze/queries.hpp"
#include "search/graph.hpp"
#include "search/level.hpp"

namespace maze {

class Metric {
 public:
  /// With four moves, a diagonal stands for two straight steps.
  explicit Metric(const Maze& maze)
      : diagonal_(!maze::has_diagonals(maze)  ? 2 * straight_step
                  : steps_cost_the_same(maze) ? straight_step
                                              : diagonal_step) {}

  bool has_diagonals() const { return diagonal_ != 2 * straight_step; }
  Cost step(Direction move) const { return is_diagonal(move) ? diagonal_ : straight_step; }
  /// The cost if no wall is in the way.
  Cost between(Position from, Position to) const { return octile_cost(from, to, diagonal_); }

  /// The length of a path of that cost, which must have fewer than 2^29 diagonal steps.
  Distance distance(Cost cost) const;

 private:
  Cost diagonal_;
};

}  // namespace maze
