// The moves that an answer means by a list of cells.
#pragma once

#include <span>
#include <vector>

#include "search/level.hpp"

namespace maze {

struct MovesBetween {
  /// Legal or not. They stop short where no move aims at the next cell.
  std::vector<Direction> moves;
  /// Whether the cells could be walked in another way, which may cost more.
  bool is_ambiguous = false;
};

/// Two moves can join the same two cells: a step and a jump, or opposite steps round a grid that is two cells
/// wide. Then it takes the one that the answer names, if `named` has it, and otherwise the legal way that
/// costs least.
MovesBetween moves_between(const Level& level, std::span<const Position> cells,
                           std::span<const Direction> named);

}  // namespace maze
