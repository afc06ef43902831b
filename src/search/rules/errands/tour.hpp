#pragma once

#include "search/level.hpp"

namespace maze {

/// A cheapest path through a level with keys or items, which must be known to have a path. Throws
/// TooManyStates.
std::optional<Path> cheapest_tour(const Level& level);

}  // namespace maze
