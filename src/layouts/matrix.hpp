// The matrix layout: numbers, in which 0 is open and 1 is a wall.
#pragma once

#include "layouts/layout.hpp"

namespace maze {

extern const RowStyle matrix_rows;

}  // namespace maze
