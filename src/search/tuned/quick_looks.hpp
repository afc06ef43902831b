// Two looks that often settle a maze with no rules, in time for its width and not for its area.
#pragma once

#include <algorithm>
#include <optional>
#include <span>

#include "maze/search.hpp"

namespace maze::search {

/// The next move if no wall were there: diagonal for as long as that gains on both axes, and then straight.
Direction toward(Position from, Position to);

/// Makes them the moves that walk the same cells the other way.
inline void turn_round(std::span<Direction> moves) {
  std::reverse(moves.begin(), moves.end());
  for (Direction& move : moves) move = opposite(move);
}

/// The way to the nearest goal if no wall were there, unless one is. No path costs less, so if it is clear it
/// is a cheapest one. The ends must be open cells.
std::optional<Path> beeline(const Maze& maze, DiagonalCost diagonal_cost);

/// Whether walls part every goal from the start, as far as a short walk along them shows. A search would
/// learn that only after seeing all that it reaches. Checks the ends first.
bool goals_are_sealed(const Maze& maze);

}  // namespace maze::search
