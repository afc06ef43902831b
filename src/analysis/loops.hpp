// Whether a maze has loops, and whether a path is the only one.
#pragma once

#include <optional>

#include "maze/search.hpp"

namespace maze::analysis {

/// A cell on a loop of legal steps, anywhere in the grid. It takes doors as open, and cannot judge one-way
/// cells.
std::optional<Position> find_loop(const Maze& maze);

/// A cell from which two different steps both lead on to a goal.
struct Fork {
  Position cell;
  Direction one_way;
  Direction other_way;
};

/// The first fork on the way from the start, given any path that repeats no cell and ends at the first goal
/// it meets. There is none exactly when that path is the only such path.
std::optional<Fork> first_fork(const Maze& maze, const Path& path);

}  // namespace maze::analysis
