// The connected pieces that a picture's walls fall into, of which only some are the maze.
#pragma once

#include <vector>

#include "read/picture/pixels/regions.hpp"

namespace maze::reader::pictures {

using Pieces = std::vector<Region>;

/// Two runs for each row of a plain ring, and many more for a maze. Solid shapes count as little as rings.
inline std::int64_t length_of(const Region& piece) { return piece.runs + piece.box.cols(); }

/// The walls, in those pieces for which `wanted(piece)` holds.
template <class Wanted>
Mask only(const Pieces& pieces, const Mask& walls, Wanted wanted) {
  Mask rest = walls;
  for (const Region& piece : pieces) {
    if (wanted(piece)) take_region(rest, piece.seed, Touch::Corners);
  }
  return ~std::move(rest) & walls;
}

/// The pieces but for any frames, such as a border round a page, the table under it, or a window's panels. A
/// frame is large, and is a plain bar, a plain ring, or a ring that holds much wall that it does not touch.
Pieces without_frames(Pieces pieces, const Mask& walls);

}  // namespace maze::reader::pictures
