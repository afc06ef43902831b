// Undoes the enlargement of a picture.
#pragma once

#include "read/picture/pixels/mask.hpp"

namespace maze::reader::pictures {

/// How a box of pixels divides into cells. Rows and columns are in turn as thick as a wall and as wide as a
/// corridor.
struct Blocks {
  Box box;
  int wall = 1;
  int corridor = 1;
  bool is_walled = false;  ///< Whether each side of the box is mostly wall.

  int rows() const { return band_at(box.rows() - 1) + 1; }
  int cols() const { return band_at(box.cols() - 1) + 1; }
  /// The pixel must be in the box.
  Position cell_at(Position pixel) const {
    return {band_at(pixel.row - box.top), band_at(pixel.col - box.left)};
  }
  Position middle_of(Position cell) const {
    return {box.top + band_middle(cell.row), box.left + band_middle(cell.col)};
  }

 private:
  int period() const { return wall + corridor; }
  int band_at(int offset) const { return offset / period() * 2 + (offset % period() < wall ? 0 : 1); }
  int band_middle(int band) const {
    return band / 2 * period() + (band % 2 == 0 ? (wall - 1) / 2 : wall + (corridor - 1) / 2);
  }
};

/// Crops a blank margin from a walled maze. If walls then have one thickness and corridors one width, each
/// block of pixels becomes a cell. Any other picture keeps a cell for each pixel.
Blocks coarsest_blocks(const Mask& walls);

/// A cell is open if the floor has its middle pixel.
Grid grid_of(const Blocks& blocks, const Mask& floor);

}  // namespace maze::reader::pictures
