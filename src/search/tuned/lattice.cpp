// Turns a maze of blocks on a lattice into one of thin walls, and its path back again.
#include <algorithm>
#include <cstdint>

#include "search/quick_looks.hpp"
#include "search/tuned/tuned.hpp"

namespace maze::inline search {
namespace {

constexpr std::uint64_t every_other_cell = 0x5555'5555'5555'5555;

/// The first `count` bits, or all 64.
std::uint64_t first_bits(int count) { return ~std::uint64_t{} >> std::max(64 - count, 0); }

/// Bits 0, 2, 4 and so on, moved together into the low half.
std::uint64_t even_bits(std::uint64_t bits) {
  bits &= every_other_cell;
  bits = (bits | bits >> 1U) & 0x3333'3333'3333'3333;
  bits = (bits | bits >> 2U) & 0x0F0F'0F0F'0F0F'0F0F;
  bits = (bits | bits >> 4U) & 0x00FF'00FF'00FF'00FF;
  bits = (bits | bits >> 8U) & 0x0000'FFFF'0000'FFFF;
  return (bits | bits >> 16U) & 0xFFFF'FFFF;
}

bool posts_are_walls(const Grid& grid, Position first_room) {
  for (int row = 1 - first_room.row; row < grid.rows(); row += 2) {
    for (int col = 1 - first_room.col; col < grid.cols(); col += 64) {
      const std::uint64_t posts = every_other_cell & first_bits(grid.cols() - col);
      if ((grid.open_cells().run(grid.cell({row, col})) & posts) != 0) return false;
    }
  }
  return true;
}

int rooms_along(int cells, int first_room) { return (cells - first_room + 1) / 2; }

/// The end itself if it is a room, or the open room behind it if it is a door in the outer wall.
std::optional<Position> room_at(const Grid& grid, Position first_room, Position end) {
  const auto inside = [](int at, int first, int cells) {
    return std::clamp(at, first, first + 2 * (rooms_along(cells, first) - 1));
  };
  const Position at{inside(end.row, first_room.row, grid.rows()),
                    inside(end.col, first_room.col, grid.cols())};
  const bool is_room = at.row % 2 == first_room.row && at.col % 2 == first_room.col && grid.is_open(at);
  return is_room ? std::optional(at) : std::nullopt;
}

Grid with_thin_walls(const Grid& blocks, Position first_room) {
  Grid rooms(rooms_along(blocks.rows(), first_room.row), rooms_along(blocks.cols(), first_room.col),
             WallStyle::Thin);
  for (Position room; room.row < rooms.rows(); ++room.row) {
    for (room.col = 0; room.col < rooms.cols(); room.col += 32) {
      const Cell from = blocks.cell({first_room.row + 2 * room.row, first_room.col + 2 * room.col});
      const Cell to = rooms.cell(room);
      const std::uint64_t in_row = first_bits(rooms.cols() - room.col);
      const std::uint64_t rooms_and_doors = blocks.open_cells().run(from);
      const std::uint64_t doors_and_posts = blocks.open_cells().run(from + blocks.padded_cols());
      rooms.open_cells().insert_run(to, even_bits(rooms_and_doors) & in_row);
      rooms.east_walls().insert_run(to, even_bits(~rooms_and_doors >> 1U) & in_row);
      rooms.south_walls().insert_run(to, even_bits(~doors_and_posts) & in_row);
    }
  }
  return rooms;
}

}  // namespace

Lattice::Lattice(const Maze& maze, Position first_room, Position start, Position goal)
    : rooms_{with_thin_walls(maze.grid, first_room),
             {start.row / 2, start.col / 2},
             {{goal.row / 2, goal.col / 2}}},
      start_(maze.start) {
  if (start != maze.start) way_in_ = toward(maze.start, start);
  if (goal != maze.goals.front()) way_out_ = toward(goal, maze.goals.front());
}

std::optional<Lattice> Lattice::of(const Maze& maze) {
  const Grid& grid = maze.grid;
  if (grid.has_thin_walls() || std::min(grid.rows(), grid.cols()) < 2) return std::nullopt;
  if (maze.goals.size() != 1 || maze.goals.front() == maze.start) return std::nullopt;
  for (const Position first_room : {Position{1, 1}, Position{0, 0}}) {
    const std::optional<Position> start = room_at(grid, first_room, maze.start);
    const std::optional<Position> goal = room_at(grid, first_room, maze.goals.front());
    if (!start || !goal || !posts_are_walls(grid, first_room)) continue;
    Lattice lattice(maze, first_room, *start, *goal);
    // With eight moves, a step can squeeze from door to door past a room that is a wall.
    const Grid& rooms = lattice.rooms_.grid;
    const std::size_t all = static_cast<std::size_t>(rooms.rows()) * static_cast<std::size_t>(rooms.cols());
    if (maze.moves != MoveRule::Eight || rooms.open_cells().size() == all) return lattice;
  }
  return std::nullopt;
}

Solution Lattice::in_cells(const Solution& in_rooms) const {
  if (!in_rooms.steps) return {};
  const std::size_t steps = 2 * *in_rooms.steps + (way_in_ ? 1 : 0) + (way_out_ ? 1 : 0);
  if (!in_rooms.path) return {steps};
  Path path{start_, std::vector<Direction>(steps)};
  Direction* out = path.moves.data();
  if (way_in_) *out++ = *way_in_;
  for (const Direction move : in_rooms.path->moves) {
    *out++ = move;
    *out++ = move;
  }
  if (way_out_) *out = *way_out_;
  return solution_of(std::move(path));
}

// With no loop and no squeeze, a diagonal step gains something only where it cuts a corner of the one
// corridor. Taking each as it comes cuts the most.
void cut_corners(std::vector<Direction>& moves) {
  std::size_t kept = 0;
  for (std::size_t next = 0; next < moves.size(); ++kept) {
    const std::size_t one = number(moves[next]);
    const std::size_t other = number(moves[std::min(next + 1, moves.size() - 1)]);
    // A diagonal's number lies between those of its two straight moves, except for N with E.
    const bool is_wrapped = one * other == 0 && one + other == number(Direction::N);
    moves[kept] = is_wrapped ? Direction::NE : static_cast<Direction>((one + other) / 2);
    next += one == other ? 1 : 2;
  }
  moves.resize(kept);
}

}  // namespace maze::inline search
