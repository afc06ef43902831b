#include "write/layouts/thin_walls_writer.hpp"

#include "layouts/cell_rows.hpp"

namespace maze {
namespace {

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

constexpr std::array thin_wall_spellings{write_thin_walls};

}  // namespace

const Writer thin_wall_writer{WallStyle::Thin, thin_wall_spellings};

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

}  // namespace maze
