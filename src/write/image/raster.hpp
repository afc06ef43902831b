// Turns a picture into pixels, a row at a time from the top.
#pragma once

#include <cstddef>
#include <set>
#include <span>
#include <vector>

#include "write/image/picture.hpp"

namespace maze {

/// `cover` is from 0 to 1.
Colour blend(Colour under, Colour over, double cover);

double distance_to_segment(Point point, Point from, Point to);

/// Paints strokes over rows of pixels, which it is given in turn from the top.
class StrokePainter {
 public:
  explicit StrokePainter(std::span<const Stroke> strokes);

  void paint_next_row(std::span<Colour> pixels);

 private:
  /// One straight piece of a stroke.
  struct Segment {
    Point from;
    Point to;
    double reach;  // The distance from its middle line at which no ink is left.
    Colour colour;

    double top() const;
    double bottom() const;
  };

  void paint(const Segment& segment, std::span<Colour> pixels) const;

  std::vector<Segment> segments_;     // In the order of painting, which the next two index.
  std::vector<std::size_t> waiting_;  // Those below this row, the nearest last.
  std::set<std::size_t> crossing_;
  int y_ = -1;
};

class Raster {
 public:
  /// Both must outlive the raster.
  Raster(const TileBoard& board, const Picture& picture);

  /// Valid until the next call.
  std::span<const Colour> next_row();

 private:
  void paint_tiles();

  const TileBoard& board_;
  const Picture& picture_;
  StrokePainter painter_;
  std::vector<Colour> pixels_;
  int y_ = -1;
  int tile_row_ = -1;
};

}  // namespace maze
