// Picks the kind of drawing.
#include <algorithm>
#include <stdexcept>

#include "maze/draw.hpp"
#include "write/drawing/image_files.hpp"
#include "write/drawing/overlay.hpp"
#include "write/drawing/terminal_drawing.hpp"

namespace maze::writer {
namespace {

void draw_board(const TileBoard& board, DrawingFormat format, Numbering numbering, std::ostream& out) {
  write_to_stream(out, [&](Sink& sink) {
    if (format == DrawingFormat::Svg) return write_svg(board, sink);
    if (format == DrawingFormat::Png) return write_png(board, sink);
    write_text_drawing(board, format == DrawingFormat::ColouredText, numbering, sink);
  });
}

void draw_overlay(const Overlay& overlay, DrawingFormat format, std::ostream& out) {
  const auto paint_ground = [&](int row, std::span<Colour> pixels) { overlay.paint_ground(row, pixels); };
  const Painting painting{overlay.width(), overlay.height(), paint_ground, overlay.strokes()};
  write_to_stream(out, [&](Sink& sink) {
    format == DrawingFormat::Png ? write_png(painting, sink) : write_svg(painting, sink);
  });
}

/// A board trusts its marks, but a library user's may belong to another maze.
TileBoard checked_board(const Maze& maze, const std::optional<Path>& path, std::span<const Spot> walls) {
  bool fits = !path || maze.grid.contains(path->start);
  if (path)
    path->for_each_step([&](Position, Direction, Position to) { fits = fits && maze.grid.contains(to); });
  for (const Spot& wall : walls) fits = fits && maze.grid.contains(wall.cell);
  if (!fits) throw std::invalid_argument("a path or a wall to draw is off the grid");
  return {maze, path, walls};
}

}  // namespace
}  // namespace maze::writer

namespace maze {

void draw(const Maze& maze, DrawingFormat format, std::ostream& out) {
  writer::draw_board(writer::TileBoard(maze), format, {}, out);
}

void draw(const Maze& maze, const std::optional<Path>& path, DrawingFormat format, std::ostream& out,
          std::span<const Spot> walls_to_remove) {
  writer::draw_board(writer::checked_board(maze, path, walls_to_remove), format, {}, out);
}

void draw(const Reading& reading, const std::optional<Path>& path, DrawingFormat format, std::ostream& out,
          std::span<const Spot> walls_to_remove) {
  const writer::TileBoard board = writer::checked_board(reading.maze, path, walls_to_remove);
  const auto* map = reader::pictures::PictureMap::of(reading);
  const bool is_image = format == DrawingFormat::Png || format == DrawingFormat::Svg;
  if (!is_image || map == nullptr || !map->bitmap)
    return writer::draw_board(board, format, reading.numbering, out);
  writer::draw_overlay({*map, *map->bitmap, reading.maze, path, board}, format, out);
}

bool is_drawn_picture(std::string_view head) {
  return writer::is_signed_png(head) || writer::is_signed_svg(head);
}

}  // namespace maze
