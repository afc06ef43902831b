// The line that a person would draw for a path through corridors that are many cells wide.
#pragma once

#include <span>
#include <vector>

#include "maze/grid.hpp"

namespace maze {

/// The corners, at least two, of a line that has the path's ends and takes its corridors, but keeps to their
/// middles. Each of `path`'s cells must be beside the one before. `corridor` is the usual width, in cells.
std::vector<Position> tidy_route(const Grid& grid, std::span<const Position> path, int corridor);

}  // namespace maze
