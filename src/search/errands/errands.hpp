// Searches of a level with errands, which are keys and items to fetch. Whether it can be finished takes a
// flood, and some path takes a few. Only the cheapest path needs a search over the sets of things held.
#pragma once

#include <optional>
#include <vector>

#include "search/common/level.hpp"

namespace maze::search {

struct Exploration {
  CellSet reached;
  Inventory held;
  std::vector<Cell> shut_doors = {};  ///< Beside what was reached, and still locked. The nearest comes first.
  bool may_finish = false;            ///< It reached every item, and a goal if there is one.
};

/// One flood from the start, in which a door waits until its key is found. Without one-way cells every step
/// can be made in reverse, so a walker can fetch all that the flood finds. With them, it may not be able to.
Exploration explore(const Level& level);

struct Attempt {
  Path path;
  Inventory held;
  bool finished = false;  ///< If not, no path finishes the level, and this one stops where it got stuck.
};

/// Sets out with what is `held`, and goes to the nearest key or item that it is safe to go to. It takes
/// polynomial time unless one-way cells meet locked doors, where it may throw TooManyStates.
Attempt attempt_errands(const Level& level, Inventory held);

/// Points that may be fetched in any order.
using Stage = std::vector<Cell>;

/// If a walker who sets out with `held` can finish the level at all, it can by doing these stages in turn and
/// then making for a goal. Throws TooManyStates.
std::vector<Stage> plan_stages(const Level& level, const Inventory& held);

/// A cheapest path through a level with keys or items, which must be known to have a path. To get the first
/// of them in the maze's order of moves takes far longer. Throws TooManyStates.
std::optional<Path> cheapest_tour(const Level& level, bool in_order);

}  // namespace maze::search
