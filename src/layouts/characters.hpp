// The characters layout: a character for each cell, which may be spaced out or stand in fields.
#pragma once

#include "layouts/layout.hpp"

namespace maze {

extern const RowStyle character_rows;

}  // namespace maze
