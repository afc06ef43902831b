// Writes blocks as a PNG: black walls, white floor, and a pale dot on each end.
#pragma once

#include "layouts/layout.hpp"

namespace maze {

extern const Writer picture_writer;

}  // namespace maze
