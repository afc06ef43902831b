#include "write/layouts/picture_writer.hpp"

#include "layouts/cell_rows.hpp"
#include "read/picture/picture_map.hpp"
#include "write/image/png_encoder.hpp"

namespace maze::pictures {
namespace {

using Rgb = std::array<std::uint8_t, 3>;

constexpr CellSymbols with_dots{'#', ' ', 'S', 'E'};

Rgb cell_colour(char symbol, bool in_dot) {
  if (symbol == '#') return {0, 0, 0};
  if (symbol == ' ' || !in_dot) return {0xFF, 0xFF, 0xFF};
  return symbol == 'S' ? reader::pictures::own_start_rgb : reader::pictures::own_goal_rgb;
}

/// `pitch` is the side of a cell, in pixels.
void write_blocks(const Maze& maze, CellSymbols symbols, int pitch, Sink& sink) {
  const auto in_dot = [&](int offset) { return offset >= pitch / 4 && offset < pitch - pitch / 4; };
  CellRows rows(maze, symbols);
  std::vector<Rgb> pixels;
  int y = 0;
  const auto next_row = [&] {
    pixels.clear();
    for (const char symbol : rows.row(y / pitch)) {
      for (int x = 0; x < pitch; ++x) pixels.push_back(cell_colour(symbol, in_dot(x) && in_dot(y % pitch)));
    }
    ++y;
    return std::as_bytes(std::span(pixels));
  };
  encode_png(maze.grid.cols() * pitch, maze.grid.rows() * pitch, next_row, sink);
}

void write_enlarged(const Maze& maze, Sink& sink) {
  constexpr int wanted_side = 1200;
  constexpr int largest_pitch = 16;
  const int pitch = std::clamp(wanted_side / std::max(maze.grid.rows(), maze.grid.cols()), 1, largest_pitch);
  write_blocks(maze, with_dots, pitch, sink);
}

void write_pixels(const Maze& maze, Sink& sink) { write_blocks(maze, with_dots, 1, sink); }

/// Where there is little wall, or none, the dots may be taken for it.
void write_bare_pixels(const Maze& maze, Sink& sink) { write_blocks(maze, {'#', ' '}, 1, sink); }

constexpr std::array picture_spellings{write_enlarged, write_pixels, write_bare_pixels};

}  // namespace
}  // namespace maze::pictures

namespace maze {

const Writer picture_writer{WallStyle::Blocks, pictures::picture_spellings};

}  // namespace maze
