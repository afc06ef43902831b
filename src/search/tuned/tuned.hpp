// Searches that exist only because they are much faster than Dijkstra's, each on one kind of maze.
// docs/performance.md has what each gains, and the tests hold each against the plain search.
#pragma once

#include <optional>

#include "maze/search.hpp"
#include "search/common/level.hpp"

namespace maze::search {

/// For whole cell costs that are small, and no keys or items.
bool fits_buckets(const Prices& prices);
std::optional<Path> cheapest_by_buckets(const Level& level, unsigned threads);

// The rest see only the walls, and need ends that are open cells.

/// For either cost of a diagonal step.
std::optional<Path> cheapest_by_two_queues(const Maze& maze, DiagonalCost diagonal_cost);

/// The fewest steps through a grid of blocks. Retracing their path takes time and memory, so it is left out
/// unless it is wanted.
Solution solve_by_waves(const Maze& maze, bool with_path, unsigned threads = 1);

/// A cheapest path, for either cost of a diagonal step. Empty unless the maze has thin walls or is on a
/// lattice, and also if diagonal steps may make another path cheaper than the one with the fewest straight
/// ones.
std::optional<Solution> solve_by_rooms(const Maze& maze);

}  // namespace maze::search
