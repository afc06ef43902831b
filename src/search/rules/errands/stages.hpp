// The order in which keys and items must be fetched, where one-way cells can cut a walker off from some.
#pragma once

#include <vector>

#include "search/level.hpp"

namespace maze {

/// Points that may be fetched in any order.
using Stage = std::vector<Cell>;

/// If a walker who sets out with `held` can finish the level at all, it can by doing these stages in turn and
/// then making for a goal. Throws TooManyStates.
std::vector<Stage> plan_stages(const Level& level, const Inventory& held);

}  // namespace maze
