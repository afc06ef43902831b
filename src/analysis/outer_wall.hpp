// The outer wall of a grid, and the openings in it.
#pragma once

#include <vector>

#include "maze/grid.hpp"

namespace maze::analysis {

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

}  // namespace maze::analysis
