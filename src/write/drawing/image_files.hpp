// Pictures as the bytes of PNG and SVG files.
#pragma once

#include <functional>

#include "text/sink.hpp"
#include "write/drawing/picture.hpp"

namespace maze::writer {

/// Pixels with strokes over them. They are painted a row at a time, so they are never all in memory.
struct Painting {
  int width;
  int height;
  /// Fills each row in turn, from the top.
  std::function<void(int row, std::span<Colour> pixels)> paint_ground;
  std::span<const Stroke> strokes = {};
  /// Whether the file says that it is a drawing. One that stands for the maze itself does not.
  bool is_signed = true;
};

void write_png(const Painting& painting, Sink& sink);
/// That of a bare board is plain, so that it reads back as the same maze.
void write_png(const TileBoard& board, Sink& sink);

/// It holds the ground as a PNG.
void write_svg(const Painting& painting, Sink& sink);
void write_svg(const TileBoard& board, Sink& sink);

/// Whether a file starts as ours do. An editor that saves it rewrites that start, even if it keeps the words.
bool is_signed_png(std::string_view head);
bool is_signed_svg(std::string_view head);

}  // namespace maze::writer
