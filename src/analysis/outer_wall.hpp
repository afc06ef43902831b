// The outer wall of a grid, and the openings in it.
#pragma once

#include <vector>

#include "maze/search.hpp"

namespace maze::inline analysis {

/// Neighbouring gaps in the outer wall, in order around the edge: open cells, or rooms with their open side.
struct Opening {
  std::vector<Spot> gaps;

  /// Of two middle cells, the first in reading order.
  Position middle() const;
};

struct OuterWall {
  bool mostly_wall = false;
  std::vector<Opening> openings;  ///< In the reading order of their middles.
};

OuterWall survey_outer_wall(const Grid& grid);

/// The first gap of each opening in the outer wall that is not an end's door. A bare map has no ends.
std::vector<Spot> leaks(const Maze& maze);

}  // namespace maze::inline analysis
