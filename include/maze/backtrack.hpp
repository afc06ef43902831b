// The textbook's search on a bare grid. This header and those that it includes are all of `maze::core`.
#pragma once

#include <optional>
#include <vector>

#include "maze/grid.hpp"
#include "maze/moves.hpp"
#include "maze/path.hpp"

namespace maze {

/// Sees the backtracking search's stack change. An exception thrown here ends the search.
class Watcher {
 public:
  virtual ~Watcher() = default;
  /// `entered_by` is the move that led to the cell, and is empty for the start.
  virtual void push(Position cell, std::optional<Direction> entered_by) = 0;
  virtual void pop(Position cell) = 0;
};

struct BacktrackOptions {
  MoveRule moves = MoveRule::Eight;
  /// The order in which moves are tried: all eight, or the four straight ones. Empty for the table's order.
  std::vector<Direction> order = {};
  Watcher* watcher = nullptr;
};

/// The first path to any goal that depth-first search meets, which need not be short, or std::nullopt if
/// there is none. Throws std::invalid_argument if an end is not an open cell, or the order lacks a legal
/// move.
std::optional<Path> backtrack(const Grid& grid, Position start, const std::vector<Position>& goals,
                              const BacktrackOptions& options = {});

}  // namespace maze
