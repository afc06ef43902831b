// Games and plots draw a maze as square tiles with thin lines between them. Dark lines would wall in each
// tile of floor, and light ones would let a path slip between the tiles of a wall.
#pragma once

#include "read/picture/pixels/mask.hpp"

namespace maze::reader::pictures {

/// The walls as they would be with no such lines. Any other picture's are left as they are.
Mask without_grid_lines(Mask walls);

}  // namespace maze::reader::pictures
