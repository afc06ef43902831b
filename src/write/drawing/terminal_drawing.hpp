// A board as text for a terminal. Symbols carry all the meaning, and colour only adds to it.
#pragma once

#include "maze/finding.hpp"
#include "text/sink.hpp"
#include "write/drawing/tile_board.hpp"

namespace maze::writer {

void write_text_drawing(const TileBoard& board, bool colour, Numbering numbering, Sink& sink);

/// A tile's width on a terminal, on average: a character is about half as wide as it is tall.
inline constexpr int columns_per_tile = 2;

/// A maze with no outer wall has a frame: one more ring of tiles, which starts in row and column -1.
inline int frame_tiles(const TileBoard& board) { return board.is_walled() ? 0 : 1; }

/// Draws `count` tiles of a row, with no line end. Returns how many columns they took.
int draw_tiles(const TileBoard& board, Position first, int count, bool colour, Sink& sink);

}  // namespace maze::writer
