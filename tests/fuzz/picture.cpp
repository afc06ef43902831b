// Any picture must give an InputError, or a maze whose ends lie in the picture. Few mutations of a file still
// decode, so other bytes are taken as strokes to paint, which reaches the stages after the decoder.
#include <cstdint>
#include <sstream>

#include "maze/draw.hpp"
#include "read/picture/picture_layout.hpp"
#include "read/picture/picture_map.hpp"
#include "targets.hpp"
#include "text/format.hpp"
#include "write/drawing/overlay.hpp"

namespace maze::fuzz {
namespace {

/// Two bytes give the size and whether the light fades, and each five after them a rectangle and its colour.
std::string painted(std::span<const std::uint8_t> bytes) {
  constexpr std::array<std::string_view, 8> colours{{{"\0\0\0", 3},
                                                     {"\0\0\0", 3},
                                                     {"\0\0\0", 3},
                                                     "\xFF\xFF\xFF",
                                                     "\x90\x90\x90",
                                                     "\xFF\1\1",
                                                     "\1\xC0\1",
                                                     "\1\1\xFF"}};
  const std::size_t rows = bytes[0] % 128U + 1;
  const std::size_t cols = bytes[1] % 128U + 1;
  const bool fades = bytes[0] >= 192;
  std::string pixels(3 * rows * cols, '\xFF');
  for (bytes = bytes.subspan(2); bytes.size() >= 5; bytes = bytes.subspan(5)) {
    const std::size_t top = bytes[0] % rows;
    const std::size_t left = bytes[1] % cols;
    for (std::size_t row = top; row < std::min(rows, top + 1 + bytes[2] % 128U); ++row) {
      for (std::size_t col = left; col < std::min(cols, left + 1 + bytes[3] % 128U); ++col)
        colours.at(bytes[4] % 8U).copy(&pixels[3 * (row * cols + col)], 3);
    }
  }
  for (std::size_t at = 0; fades && at < pixels.size(); ++at) {
    const std::size_t whole = 3 * pixels.size();
    pixels[at] = static_cast<char>(static_cast<std::uint8_t>(pixels[at]) * (whole - 2 * at) / whole);
  }
  return formatted("P6 {} {} 255 ", cols, rows) + pixels;
}

ReadOptions picture_options(std::size_t pick) {
  ReadOptions options{.max_cells = 40'000};
  switch (pick % 12) {
    case 0: options.pixels = true; break;
    case 1: options.threshold = 70; break;
    case 2: options.wall = {"light"}; break;
    case 3: options.start = "blue"; break;
    case 4: options.goals = {"9,9px"}; break;
    case 5: options.start = "0,0px", options.goals = {"#f00", Position{1, 1}}; break;
    case 6: options.start = Position{}; break;
    default: break;
  }
  return options;
}

}  // namespace

void try_picture(std::string_view bytes) {
  if (bytes.size() < 2) return;
  const std::span strokes(reinterpret_cast<const std::uint8_t*>(bytes.data()), bytes.size());
  try {
    const Reading reading =
        read_maze(reader::pictures::is_picture(bytes) ? std::string(bytes) : painted(strokes),
                  picture_options(bytes.size()));
    const auto* map = reader::pictures::PictureMap::of(reading);
    require(map != nullptr && map->blocks.rows() == reading.maze.grid.rows() &&
            map->blocks.cols() == reading.maze.grid.cols());
    require(map->blocks.cell_at(map->blocks.middle_of(reading.maze.start)) == reading.maze.start);
    if (!map->bitmap) return;
    const auto path = backtrack(reading.maze);
    std::ostringstream drawn;
    draw(reading, path, DrawingFormat::Png, drawn);
    require(reader::pictures::is_picture(drawn.str()));
    if (path) {
      const std::vector<Position> route = writer::tidy_route(reading.maze.grid, path->cells(), map->corridor);
      require(route.front() == path->start && route.back() == path->last_cell());
    }
  } catch (const InputError& error) {
    require(!error.finding().code.empty());
  }
}

}  // namespace maze::fuzz
