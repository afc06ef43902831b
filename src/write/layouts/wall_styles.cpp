#include "write/layouts/wall_styles.hpp"

#include <utility>

#include "core/move_set.hpp"
#include "text/names.hpp"
#include "write/code.hpp"

namespace maze::writer {
namespace {

Position block_of(Position room) { return {2 * room.row + 1, 2 * room.col + 1}; }

template <class Move>
Maze with_ends_moved(Grid grid, const Maze& maze, Move move) {
  Maze moved{.grid = std::move(grid), .moves = MoveRule::Four};
  if (maze.has_ends()) moved.start = move(maze.start);
  for (const Position goal : maze.goals) moved.goals.push_back(move(goal));
  return moved;
}

void require_lattice(const Reading& reading) {
  const Grid& grid = reading.maze.grid;
  const auto refuse = [&](std::optional<Position> cell, std::string_view why) {
    const std::string message =
        formatted("thin walls need blocks in which rooms and walls take turns, but {}", why);
    throw InputError(cell ? reading.finding(Severity::Error, spelled(Code::NoLattice), message, {*cell})
                          : Finding{.code = spelled(Code::NoLattice), .message = message});
  };
  if (grid.rows() % 2 == 0 || grid.cols() % 2 == 0 || grid.rows() == 1 || grid.cols() == 1)
    refuse({}, formatted("the grid is {}x{}, where n rooms would take 2n+1 cells", grid.rows(), grid.cols()));
  for (int row = 0; row < grid.rows(); ++row) {
    const bool has_rooms = row % 2 == 1;
    for (Position at{row, row % 2}; at.col < grid.cols(); at.col += 2) {
      if (grid.is_open(at) == has_rooms) continue;
      refuse(at, formatted("{} is {}", reading.numbering.name(at),
                           has_rooms ? "a wall where a room would be" : "open where a post would be"));
    }
  }
}

}  // namespace

Maze rooms_to_blocks(const Maze& rooms) {
  const Grid& thin = rooms.grid;
  const auto padded = [](int count) { return 2 * static_cast<std::uint64_t>(count) + 3; };
  if (padded(thin.rows()) * padded(thin.cols()) > Grid::max_cells)
    throw InputError(
        {.code = spelled(Code::TooManyCells),
         .message = formatted("as blocks, these rooms would take more than {} cells", Grid::max_cells)});

  const Position size = block_of({thin.rows(), thin.cols()});
  Grid grid(size.row, size.col);
  for (Position room; room.row < thin.rows(); ++room.row) {
    for (room.col = 0; room.col < thin.cols(); ++room.col) {
      if (!thin.is_open(room)) continue;
      grid.set_open(block_of(room));
      for (const Direction side : core::MoveSet::straight()) {
        const bool leads_on = thin.is_open(room + side) || !thin.contains(room + side);
        if (leads_on && !thin.has_wall(room, side)) grid.set_open(block_of(room) + side);
      }
    }
  }
  return with_ends_moved(std::move(grid), rooms, block_of);
}

Maze blocks_to_rooms(const Reading& reading, std::vector<Finding>& warnings) {
  require_lattice(reading);
  const Maze& blocks = reading.maze;
  Grid grid(blocks.grid.rows() / 2, blocks.grid.cols() / 2, WallStyle::Thin);
  for (Position room; room.row < grid.rows(); ++room.row) {
    for (room.col = 0; room.col < grid.cols(); ++room.col) {
      grid.set_open(room);
      for (const Direction side : core::MoveSet::straight()) {
        if (!blocks.grid.is_open(block_of(room) + side)) grid.set_wall(room, side);
      }
    }
  }

  // A gap in the outer wall stands for the room behind it, as it does in a drawing.
  const Position last{grid.rows() - 1, grid.cols() - 1};
  bool has_warned = false;
  return with_ends_moved(std::move(grid), blocks, [&](Position end) {
    const Position room{std::min(end.row / 2, last.row), std::min(end.col / 2, last.col)};
    const bool is_inner = end.row > 0 && end.col > 0 && room == Position{end.row / 2, end.col / 2};
    if (is_inner && block_of(room) != end && !std::exchange(has_warned, true)) {
      warnings.push_back(
          reading.finding(Severity::Warning, spelled(Code::MovedEnd),
                          formatted("the end at {} is between two rooms, so it moved into the room {}",
                                    reading.numbering.name(end), reading.numbering.name(room)),
                          {end}));
    }
    return room;
  });
}

}  // namespace maze::writer
