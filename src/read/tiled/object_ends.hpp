// The objects that say they are the start or a goal.
#pragma once

#include "read/parsed_grid.hpp"
#include "read/tiled/map.hpp"

namespace maze::tiled {

/// Marks their cells of a layer, for the shared rules to choose from. Throws InputError for one off the grid.
void mark_object_ends(Source& source, const Map& map, const Layer& layer, ParsedGrid& parsed);

}  // namespace maze::tiled
