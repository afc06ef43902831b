// One flood that tells what a level's start leads to. A door waits until the flood finds its key.
//
// Without one-way cells every step can be made in reverse, so a walker can fetch all that the flood finds,
// and the answer is exact. With them it is an upper bound: what the flood misses, no walker reaches.
#pragma once

#include <vector>

#include "search/level.hpp"

namespace maze {

struct Exploration {
  CellSet reached;
  Inventory held;
  std::vector<Cell> shut_doors = {};  ///< Beside what was reached, and still locked. The nearest comes first.
  bool may_finish = false;            ///< It reached every item, and a goal if there is one.
};

Exploration explore(const Level& level);

}  // namespace maze
