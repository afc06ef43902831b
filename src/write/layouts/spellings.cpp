#include "write/layouts/spellings.hpp"

#include <algorithm>
#include <array>
#include <utility>

#include "core/padded.hpp"
#include "maze/write.hpp"
#include "read/picture/picture_map.hpp"
#include "write/drawing/image_files.hpp"

namespace maze::writer {
namespace {

struct CellSymbols {
  char wall;
  char open;
  char start = open;
  char goal = open;
};

constexpr CellSymbols marked_digits{'1', '0', '2', '3'};
constexpr CellSymbols marked_hashes{'#', ' ', 'S', 'E'};

/// A maze's rows, with a byte for each cell. The maze must outlive it.
class CellRows {
 public:
  CellRows(const Maze& maze, CellSymbols symbols)
      : maze_(maze), symbols_(symbols), cells_(static_cast<std::size_t>(maze.grid.cols()), ' ') {
    // One cell cannot hold both marks, and a lone mark would not read back, so such a maze gets none.
    if (std::ranges::count(maze.goals, maze.start) == 0) marked_goals_ = maze.goals;
    std::ranges::sort(marked_goals_);
  }

  /// Valid until the next call.
  std::string_view row(int row) {
    const std::array wall_and_open{symbols_.wall, symbols_.open};
    const detail::CellSet& open = open_cells(maze_.grid);
    detail::Cell cell = cell_at(maze_.grid, {row, 0});
    for (char& symbol : cells_) {
      symbol = wall_and_open[open.contains(cell) ? 1 : 0];
      cell = cell + 1;
    }
    const auto mark = [&](Position at, char symbol) { cells_[static_cast<std::size_t>(at.col)] = symbol; };
    if (!marked_goals_.empty() && maze_.start.row == row) mark(maze_.start, symbols_.start);
    auto goal = std::ranges::lower_bound(marked_goals_, Position{row, 0});
    for (; goal != marked_goals_.end() && goal->row == row; ++goal) mark(*goal, symbols_.goal);
    return cells_;
  }

  /// A line for each row.
  void write(Sink& sink, std::optional<char> separator = std::nullopt) {
    const std::size_t stride = separator ? 2 : 1;
    std::string line((cells_.size() - 1) * stride + 1, separator.value_or(' '));
    line += '\n';
    for (int each = 0; each < maze_.grid.rows(); ++each) {
      const std::string_view cells = row(each);
      for (std::size_t col = 0; col < cells.size(); ++col) line[col * stride] = cells[col];
      sink.write(line);
    }
  }

 private:
  const Maze& maze_;
  CellSymbols symbols_;
  std::vector<Position> marked_goals_;  // In reading order.
  std::string cells_;
};

void write_matrix(const Maze& maze, Sink& sink) { CellRows(maze, marked_digits).write(sink, ' '); }

/// The size line keeps a first row such as `0 1 2 3` from being taken for a header.
void write_matrix_with_size(const Maze& maze, Sink& sink) {
  sink.print("{} {}\n", maze.grid.rows(), maze.grid.cols());
  write_matrix(maze, sink);
}

/// In a grid of one or two columns, any row could be a size line, unless it has brackets.
void write_list_of_lists(const Maze& maze, Sink& sink) {
  CellRows rows(maze, marked_digits);
  for (int row = 0; row < maze.grid.rows(); ++row) {
    std::string_view before = row == 0 ? "[[" : "],\n [";
    for (const char cell : rows.row(row)) sink.print("{}{}", std::exchange(before, ", "), cell);
  }
  sink.write("]]\n");
}

/// Where the 1s happen to join the ends, they could be taken for the floor.
void write_matrix_with_legend(const Maze& maze, Sink& sink) {
  sink.write("1 = wall, 0 = open\n");
  write_list_of_lists(maze, sink);
}

/// Spaces along an open edge could be taken for a margin, and dots cannot.
void write_with_dots(const Maze& maze, Sink& sink) { CellRows(maze, {'#', '.', 'S', 'E'}).write(sink); }

void write_movingai(const Maze& maze, Sink& sink) {
  sink.print("type octile\nheight {}\nwidth {}\nmap\n", maze.grid.rows(), maze.grid.cols());
  CellRows(maze, {'@', '.'}).write(sink);
}

/// A room that is not open is drawn walled all round.
bool shows_wall(const Grid& grid, Position room, Direction side) {
  const Position next = room + side;
  return grid.has_wall(room, side) || !grid.is_open(room) || (grid.contains(next) && !grid.is_open(next));
}

void write_level_walls(const Grid& grid, int row, Direction side, Sink& sink) {
  for (int col = 0; col < grid.cols(); ++col)
    sink.write(shows_wall(grid, {row, col}, side) ? "+---" : "+   ");
  sink.write("+\n");
}

// `maze generate` promises the same bytes for the same seed, so the next three writers must never change.

void write_unmarked_matrix(const Maze& maze, Sink& sink) { CellRows(maze, {'1', '0'}).write(sink, ' '); }

void write_characters(const Maze& maze, Sink& sink) { CellRows(maze, marked_hashes).write(sink); }

void write_thin_walls(const Maze& maze, Sink& sink) {
  const Grid& grid = maze.grid;
  const auto upright = [&](Position room, Direction side) {
    return shows_wall(grid, room, side) ? '|' : ' ';
  };
  CellRows rooms(maze, {' ', ' ', 'S', 'E'});
  write_level_walls(grid, 0, Direction::N, sink);
  for (int row = 0; row < grid.rows(); ++row) {
    std::string line{upright({row, 0}, Direction::W)};
    for (int col = 0; const char mark : rooms.row(row))
      line += {' ', mark, ' ', upright({row, col++}, Direction::E)};
    sink.write(line += '\n');
    write_level_walls(grid, row, Direction::S, sink);
  }
}

/// A row of nothing but spaces reads back, but not once an editor has trimmed it.
void write_with_no_blank_row(const Maze& maze, Sink& sink) {
  CellRows rows(maze, marked_hashes);
  for (int row = 0; row < maze.grid.rows(); ++row) {
    if (rows.row(row).find_first_not_of(' ') == std::string_view::npos) return write_with_dots(maze, sink);
  }
  write_characters(maze, sink);
}

Colour block_colour(char symbol, bool in_dot) {
  if (symbol == '#') return {0, 0, 0};
  if (symbol == ' ' || !in_dot) return palette::paper;
  const auto [red, green, blue] =
      symbol == 'S' ? reader::pictures::own_start_rgb : reader::pictures::own_goal_rgb;
  return {red, green, blue};
}

/// Black walls, white floor, and a pale dot on each end. `pitch` is the side of a cell, in pixels.
void write_png_blocks(const Maze& maze, CellSymbols symbols, int pitch, Sink& sink) {
  const auto in_dot = [&](int offset) { return offset >= pitch / 4 && offset < pitch - pitch / 4; };
  CellRows rows(maze, symbols);
  const auto paint = [&](int y, std::span<Colour> pixels) {
    auto pixel = pixels.begin();
    for (const char symbol : rows.row(y / pitch)) {
      for (int x = 0; x < pitch; ++x) *pixel++ = block_colour(symbol, in_dot(x) && in_dot(y % pitch));
    }
  };
  write_png({.width = maze.grid.cols() * pitch,
             .height = maze.grid.rows() * pitch,
             .paint_ground = paint,
             .is_signed = false},
            sink);
}

void write_enlarged(const Maze& maze, Sink& sink) {
  constexpr int wanted_side = 1200;
  constexpr int largest_pitch = 16;
  const int pitch = std::clamp(wanted_side / std::max(maze.grid.rows(), maze.grid.cols()), 1, largest_pitch);
  write_png_blocks(maze, marked_hashes, pitch, sink);
}

void write_pixels(const Maze& maze, Sink& sink) { write_png_blocks(maze, marked_hashes, 1, sink); }

/// Where there is little wall, or none, the reader may take the dots for the wall.
void write_bare_pixels(const Maze& maze, Sink& sink) { write_png_blocks(maze, {'#', ' '}, 1, sink); }

constexpr std::array matrix_spellings{write_matrix, write_matrix_with_size, write_list_of_lists,
                                      write_matrix_with_legend};
constexpr std::array character_spellings{write_with_no_blank_row, write_with_dots};
constexpr std::array thin_wall_spellings{write_thin_walls};
constexpr std::array movingai_spellings{write_movingai};
constexpr std::array png_spellings{write_enlarged, write_pixels, write_bare_pixels};

constexpr std::array layout_writers{
    LayoutWriter{Layout::Matrix, WallStyle::Blocks, "1", matrix_spellings},
    LayoutWriter{Layout::Characters, WallStyle::Blocks, "#", character_spellings},
    LayoutWriter{Layout::ThinWalls, WallStyle::Thin, "", thin_wall_spellings},
    LayoutWriter{Layout::MovingAi, WallStyle::Blocks, "@", movingai_spellings},
    LayoutWriter{Layout::Png, WallStyle::Blocks, "dark", png_spellings},
};

}  // namespace

const LayoutWriter* writer_of(Layout layout) {
  const auto* const found = std::ranges::find(layout_writers, layout, &LayoutWriter::layout);
  return found == layout_writers.end() ? nullptr : found;
}

}  // namespace maze::writer

namespace maze {

std::vector<Layout> written_layouts() {
  std::vector<Layout> layouts;
  layouts.reserve(writer::layout_writers.size());
  for (const writer::LayoutWriter& each : writer::layout_writers) layouts.push_back(each.layout);
  return layouts;
}

void write_generated(const Maze& maze, Layout layout, std::ostream& out) {
  const writer::Spelling spell = layout == Layout::Matrix       ? writer::write_unmarked_matrix
                                 : layout == Layout::Characters ? writer::write_characters
                                 : layout == Layout::ThinWalls  ? writer::write_thin_walls
                                                                : nullptr;
  if (spell == nullptr || maze.grid.has_thin_walls() != (layout == Layout::ThinWalls))
    throw std::invalid_argument("blocks are written as a matrix or as characters, and rooms as thin walls");
  write_to_stream(out, [&](Sink& sink) { spell(maze, sink); });
}

}  // namespace maze
