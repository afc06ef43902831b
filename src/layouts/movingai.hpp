// Moving AI maps: a header that gives the height and the width, a line that says "map", and the rows.
#pragma once

#include "layouts/layout.hpp"

namespace maze {

std::vector<FoundGrid> find_movingai(const Source& source);

}  // namespace maze
