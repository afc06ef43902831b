// Which key, item or one-way cell keeps a level from being finished.
#pragma once

#include "maze/explain.hpp"
#include "search/level.hpp"

namespace maze {

/// As `explain`, for a maze with rules that bear on where a path can go. It leaves `other_rule` empty.
Explanation explain_obstacles(const Level& level);

}  // namespace maze
