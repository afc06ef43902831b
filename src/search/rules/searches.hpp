// The searches under rules. Each entry picks the quickest that fits the level.
#pragma once

#include "search/level.hpp"

namespace maze {

/// Any legal path: backtracking's, unless there are keys or items to fetch.
std::optional<Path> any_path(const Level& level);
std::optional<Path> cheapest_path(const Level& level, unsigned threads = 1);
/// Quicker than finding a path, where there are keys or items.
bool can_finish(const Level& level);

// The rest are for a level without keys or items.

/// Backtracking, in the maze's order of moves. The watcher may be null.
std::optional<Path> depth_first(const Level& level, Watcher* watcher);
/// Only where `fits_buckets`.
std::optional<Path> cheapest_by_buckets(const Level& level, unsigned threads);
bool fits_buckets(const Prices& prices);

}  // namespace maze
