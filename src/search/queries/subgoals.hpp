// The simple subgoal graph of Uras, Koenig and Hernández, for the rule that forbids cutting corners.
//
// A subgoal is an open cell at the outer corner of a wall. A cheapest path needs to bend only at these, so it
// falls into legs that each cost what they would with no walls. Split legs at subgoals for as long as that
// adds no cost. Then no wall or subgoal lies in the parallelogram that a leg's two directions span, for a
// wall there would have a subgoal at its corner. Such legs are the graph's links.
//
// None of this depends on what a diagonal step costs, from one straight step to two. At two it stands for the
// two straight steps around it, which that rule keeps open, and so the same graph serves four moves.
#pragma once

#include <algorithm>
#include <cstdint>
#include <cstdlib>
#include <limits>
#include <vector>

#include "maze/queries.hpp"
#include "search/common/a_star.hpp"
#include "search/common/prices.hpp"

namespace maze::search {

/// In fixed point, so that sums are exact and equal paths tie. A diagonal step is off by about 1e-11.
using Cost = std::int64_t;
inline constexpr Cost straight_step = Cost{1} << 30U;
inline constexpr Cost diagonal_step = 1'518'500'250;
inline constexpr Cost no_path = std::numeric_limits<Cost>::max();

/// The cost between two cells if no wall is in the way.
inline Cost octile_cost(Position from, Position to, Cost diagonal = diagonal_step) {
  const int rows = std::abs(from.row - to.row);
  const int cols = std::abs(from.col - to.col);
  return std::max(rows, cols) * straight_step + std::min(rows, cols) * (diagonal - straight_step);
}

/// For a shortcut, `via` is the vertex whose two links it stands for.
using Link = LinkOf<Cost>;
/// For each vertex, the links that leave it.
using Graph = std::vector<std::vector<Link>>;

/// What steps cost under a maze's moves.
class Metric {
 public:
  /// With four moves, a diagonal stands for two straight steps.
  explicit Metric(const Maze& maze)
      : diagonal_(!maze::has_diagonals(maze)  ? 2 * straight_step
                  : steps_cost_the_same(maze) ? straight_step
                                              : diagonal_step) {}

  bool has_diagonals() const { return diagonal_ != 2 * straight_step; }
  /// The cost if no wall is in the way.
  Cost between(Position from, Position to) const { return octile_cost(from, to, diagonal_); }

  /// The length of a path of that cost, which must have fewer than 2^29 diagonal steps.
  Distance distance(Cost cost) const;

 private:
  Cost diagonal_;
};

class Subgoals {
 public:
  /// The grid must outlive this, and have no thin walls.
  Subgoals(const Grid& grid, Metric metric);

  Position position(Vertex subgoal) const { return positions_[subgoal]; }

  /// The legs between subgoals. There are at most a few for each cell of the grid. Each is in sight
  /// from its end with the lower number.
  Graph graph(unsigned threads) const;

  /// Replaces `legs` with those that join an open cell to the graph. They are in sight from it.
  void join(Position at, std::vector<Link>& legs) const;

  /// Whether the diagonal steps and then the straight ones lead from one cell to another.
  bool is_in_sight(Position from, Position to) const;

 private:
  Vertex vertex(Cell subgoal) const;
  Cell by_column(Position at) const;
  void add_if_subgoal(Position from, Position to, std::vector<Link>& legs) const;
  void add_legs(Position from, MoveSet directions, std::vector<Link>& legs) const;
  void sweep(Position from, Move diagonal, int width, int height, std::vector<Link>& legs) const;

  const Grid& grid_;
  Metric metric_;
  Steps steps_;
  CellSet is_subgoal_;
  std::vector<Vertex> subgoals_before_;  // By word of `is_subgoal_`.
  std::vector<Position> positions_;      // In reading order.
  // The walls and subgoals, which stop a straight run. Each set begins with a spare word, for runs that go
  // back.
  CellSet stops_by_row_;
  CellSet stops_by_column_;  // Only those with an open cell above or below.
};

}  // namespace maze::search
