// A path through a grid: where it starts, and its moves.
#pragma once

#include <cstddef>
#include <vector>

#include "maze/grid.hpp"
#include "maze/moves.hpp"

namespace maze {

/// A move that does not land beside the cell that it leaves: a jump, or a step that wraps around.
struct Leap {
  std::size_t move = 0;  ///< Its index in Path::moves.
  Position to = {};

  bool operator==(const Leap&) const = default;
};

struct Path {
  Position start = {};
  std::vector<Direction> moves = {};
  std::vector<Leap> leaps = {};  ///< In the path's order.

  std::size_t steps() const { return moves.size(); }
  /// Where every cell costs 1 and turns are free. Otherwise, see `path_cost`.
  double cost(DiagonalCost diagonal_cost) const;
  Position last_cell() const;
  /// Every cell on the path, from the start to the end.
  std::vector<Position> cells() const;

  /// Adds a move from the path's last cell, `from`, and a leap if it needs one.
  void add(Position from, Direction move, Position to);

  /// Calls `visit(from, move, to)` for each move.
  template <class Visit>
  void for_each_step(Visit visit) const {
    Position from = start;
    auto leap = leaps.begin();
    for (std::size_t move = 0; move < moves.size(); ++move) {
      const Position to = leap != leaps.end() && leap->move == move ? (leap++)->to : from + moves[move];
      visit(from, moves[move], to);
      from = to;
    }
  }

  bool operator==(const Path&) const = default;
};

}  // namespace maze
