// A maze's goals, for a search that asks of every cell whether it is one.
#pragma once

#include <algorithm>

#include "core/steps.hpp"

namespace maze {

/// Keeps bits only from the first goal to the last. Clearing a set as large as the grid would take as long
/// as many a whole search.
class Goals {
 public:
  /// Checks the ends first.
  explicit Goals(const Maze& maze) {
    check_ends(maze);
    if (maze.goals.empty()) return;
    const auto outermost =
        std::ranges::minmax(maze.goals, {}, [&](Position goal) { return maze.grid.cell(goal); });
    shift_ = -static_cast<int>(maze.grid.cell(outermost.min));
    span_ = index(maze.grid.cell(outermost.max) + shift_) + 1;
    shifted_ = CellSet(span_);
    for (const Position goal : maze.goals) shifted_.insert(maze.grid.cell(goal) + shift_);
  }

  bool contains(Cell cell) const { return index(cell + shift_) < span_ && shifted_.contains(cell + shift_); }

 private:
  int shift_ = 0;  // A cell before the first goal wraps around to beyond the span.
  std::size_t span_ = 0;
  CellSet shifted_;
};

}  // namespace maze
