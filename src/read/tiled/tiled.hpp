// The tiled layout: a map from the Tiled editor, as XML (.tmx) or JSON (.tmj). Each tile layer is a grid.
//
// Either format becomes `Element`s, and those a `Map`. Only the layer that is read is ever decoded, and no
// file that a map names is opened.
#pragma once

#include "layouts/layout.hpp"

namespace maze {

std::vector<FoundGrid> find_tiled(const Source& source);

}  // namespace maze
