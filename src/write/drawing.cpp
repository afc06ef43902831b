#include "maze/draw.hpp"

#include <algorithm>
#include <ostream>
#include <stdexcept>

#include "write/image/overlay/overlay.hpp"
#include "write/image/png_writer.hpp"
#include "write/image/raster.hpp"
#include "write/image/svg.hpp"
#include "write/terminal_drawing.hpp"

namespace maze {
namespace {

void write_painted(const Overlay& overlay, std::span<const Stroke> strokes, Sink& sink) {
  StrokePainter painter(strokes);
  std::vector<Colour> pixels(static_cast<std::size_t>(overlay.width()));
  int row = 0;
  const auto next_row = [&] {
    overlay.paint_ground(row++, pixels);
    painter.paint_next_row(pixels);
    return std::span<const Colour>(pixels);
  };
  write_png_rows(overlay.width(), overlay.height(), next_row, sink);
}

void draw_board(const TileBoard& board, DrawingFormat format, Numbering numbering, Sink& sink) {
  if (format == DrawingFormat::Svg) return write_svg(board, sink);
  if (format == DrawingFormat::Png) return write_png(board, sink);
  draw(board, format == DrawingFormat::ColouredText, numbering, sink);
}

/// The drawings trust their marks, but a library user's may belong to another maze.
void require_on_grid(const Grid& grid, const std::optional<Path>& path, std::span<const Spot> walls) {
  const auto is_on_grid = [&](Position cell) { return grid.contains(cell); };
  if ((path && !std::ranges::all_of(path->cells(), is_on_grid)) ||
      !std::ranges::all_of(walls, is_on_grid, &Spot::cell))
    throw std::invalid_argument("a path or a wall to draw is off the grid");
}

void draw_reading(const Reading& reading, const std::optional<Path>& path, DrawingFormat format, Sink& sink,
                  std::span<const Spot> walls_to_remove) {
  const TileBoard board(reading.maze, path, walls_to_remove);
  const auto* map = reader::pictures::PictureMap::of(reading);
  const bool is_image = format == DrawingFormat::Png || format == DrawingFormat::Svg;
  if (!is_image || map == nullptr || !map->bitmap) return draw_board(board, format, reading.numbering, sink);

  const Overlay overlay(*map, *map->bitmap, reading.maze, path, board);
  if (format == DrawingFormat::Png) return write_painted(overlay, overlay.strokes(), sink);
  const std::string ground = collect([&](Sink& png) { write_painted(overlay, {}, png); });
  write_svg_over_png(overlay.width(), overlay.height(), ground, overlay.strokes(), sink);
}

}  // namespace

void draw(const Maze& maze, DrawingFormat format, std::ostream& out) {
  write_to_stream(out, [&](Sink& sink) { draw_board(TileBoard(maze), format, {}, sink); });
}

void draw(const Maze& maze, const std::optional<Path>& path, DrawingFormat format, std::ostream& out,
          std::span<const Spot> walls_to_remove) {
  require_on_grid(maze.grid, path, walls_to_remove);
  write_to_stream(out,
                  [&](Sink& sink) { draw_board(TileBoard(maze, path, walls_to_remove), format, {}, sink); });
}

void draw(const Reading& reading, const std::optional<Path>& path, DrawingFormat format, std::ostream& out,
          std::span<const Spot> walls_to_remove) {
  require_on_grid(reading.maze.grid, path, walls_to_remove);
  write_to_stream(out, [&](Sink& sink) { draw_reading(reading, path, format, sink, walls_to_remove); });
}

}  // namespace maze
