// Draws rooms in the thin-walls layout.
#pragma once

#include "layouts/layout.hpp"

namespace maze {

extern const Writer thin_wall_writer;

/// `+---+`, `|`, `S` and `E`. A seed promises these very bytes, so they never change.
void write_thin_walls(const Maze& maze, Sink& sink);

}  // namespace maze
