// The gaps in an outline that lead inside.
#pragma once

#include <vector>

#include "read/picture/pixels/mask.hpp"

namespace maze::reader::pictures {

struct Door {
  Box box;
  Position middle;  ///< A pixel of floor on the outline.
};

/// In the reading order of their middles. `floor` is what is open inside the outline, and `rim` is the
/// outline's outermost pixels.
std::vector<Door> find_doors(Mask floor, const Mask& rim, int corridor);

}  // namespace maze::reader::pictures
