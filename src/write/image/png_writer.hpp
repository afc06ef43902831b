#pragma once

#include <functional>

#include "text/sink.hpp"
#include "write/image/picture.hpp"

namespace maze {

/// Paints and compresses one row of pixels at a time, so the picture is never whole in memory.
/// That of a bare board is plain, so that it reads back as the same maze.
void write_png(const TileBoard& board, Sink& sink);

/// Asks for each row in turn, from the top.
void write_png_rows(int width, int height, const std::function<std::span<const Colour>()>& next_row,
                    Sink& sink);

}  // namespace maze
