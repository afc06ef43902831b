// A search's result, laid over the picture that the maze was read from, at that picture's size.
#pragma once

#include "read/picture/picture_map.hpp"
#include "write/drawing/picture.hpp"

namespace maze::writer {

/// The line that a person would draw, as its corners: it takes the path's corridors, but keeps to their
/// middles. Each of `path`'s cells must be beside the one before. `corridor` is the usual width, in cells.
std::vector<Position> tidy_route(const Grid& grid, std::span<const Position> path, int corridor);

class Overlay {
 public:
  /// The map, its bitmap and the board must outlive the overlay.
  Overlay(const reader::pictures::PictureMap& map, const reader::pictures::Bitmap& bitmap, const Maze& maze,
          const std::optional<Path>& path, const TileBoard& board);

  int width() const { return bitmap_.cols(); }
  int height() const { return bitmap_.rows(); }

  /// A row of the picture, tinted where the start reaches if there is no path.
  void paint_ground(int row, std::span<Colour> pixels) const;
  /// From the bottom one up.
  const std::vector<Stroke>& strokes() const { return strokes_; }

 private:
  Point centre(Position cell) const;
  void add_path(const Maze& maze, const Path& path);
  void add_walls_to_remove();
  void add_disc(Position cell, Colour colour);

  const reader::pictures::PictureMap& map_;
  const reader::pictures::Bitmap& bitmap_;
  const TileBoard& board_;
  double line_width_;
  std::vector<Stroke> strokes_;
};

}  // namespace maze::writer
