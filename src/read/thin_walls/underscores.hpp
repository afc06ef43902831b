// A line is a row of rooms, and the first line is only the top wall. A room is `_` or a space for its floor,
// and then `|` or `!` for its right wall. Rooms may also be wider, and those may be taller.
#pragma once

#include "read/parsed_grid.hpp"

namespace maze {

inline constexpr std::string_view underscore_uprights = "|!";

/// The region has a top wall, and a row with an upright.
ParsedGrid read_underscores(Source& source, const Region& region);

}  // namespace maze
