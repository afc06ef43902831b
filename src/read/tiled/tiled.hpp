// The tiled layout: a map from the Tiled editor, as XML (.tmx) or JSON (.tmj).
//
// Either format becomes `Element`s, and those a `Map`. The maze is all the walls that the map states, or else
// one layer whose tiles' ids are the symbols.
#pragma once

#include "read/common/parsed_grid.hpp"

namespace maze::reader {

std::vector<FoundGrid> find_tiled(const Source& source);

}  // namespace maze::reader
