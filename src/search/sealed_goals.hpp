// Shows that there is no path by following walls, which takes time for their length and not for the ground
// that they shut in.
#pragma once

#include "search/level.hpp"

namespace maze {

/// Whether walls part every goal from the start, as far as a short walk along them shows. A search would
/// learn that only after seeing all that it reaches. Checks the ends first.
bool goals_are_sealed(const Maze& maze);

}  // namespace maze
