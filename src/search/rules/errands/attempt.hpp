// A walk that fetches a level's keys and items, always going to the nearest that it is safe to go to.
#pragma once

#include "search/level.hpp"

namespace maze {

struct Attempt {
  Path path;
  Inventory held;
  bool finished = false;  ///< If not, no path finishes the level, and this one stops where it got stuck.
};

/// Sets out with what is `held`. It takes polynomial time unless one-way cells meet locked doors, where it
/// may throw TooManyStates.
Attempt attempt_errands(const Level& level, Inventory held);

}  // namespace maze
