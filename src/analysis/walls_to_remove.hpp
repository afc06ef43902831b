// The fewest walls whose removal makes a path. Of several such sets, one with the fewest on the grid's edge.
#pragma once

#include <vector>

#include "maze/explain.hpp"
#include "search/common/level.hpp"

namespace maze::analysis {

/// For a level in which only the walls decide where a path may go: those walls, and what the start reaches.
Explanation blame_walls(const search::Level& level);

/// For a walker with these keys, under any rules. Empty unless removing them lets the level be finished.
std::vector<Spot> walls_to_remove(const Maze& maze, const search::Inventory& held);

}  // namespace maze::analysis
