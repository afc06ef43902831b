#pragma once

#include "search/level.hpp"

namespace maze {

/// Of the cheapest paths through a level with keys or items, the first in the maze's order of moves. It is
/// far slower than finding any of them. Throws TooManyStates.
std::optional<Path> first_cheapest_tour(const Level& level);

}  // namespace maze
