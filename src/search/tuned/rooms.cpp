#include "search/tuned/rooms.hpp"

#include <algorithm>
#include <bit>
#include <cstring>

#include "search/common/prices.hpp"
#include "search/tuned/quick_looks.hpp"

namespace maze::search {
namespace {

constexpr std::uint64_t every_other_cell = 0x5555'5555'5555'5555;

/// The first `count` bits, or all 64.
std::uint64_t first_bits(int count) { return ~std::uint64_t{} >> std::max(64 - count, 0); }

/// For any eight bits, a byte for each group of `Pitch` of them.
template <unsigned Pitch>
constexpr std::array<std::uint64_t, 256> as_bytes = [] {
  std::array<std::uint64_t, 256> table{};
  for (unsigned bits = 0; bits < table.size(); ++bits) {
    std::array<std::uint8_t, 8> bytes{};
    for (unsigned group = 0; group < 8 / Pitch; ++group)
      bytes[group] = (bits >> group * Pitch) % (1U << Pitch);
    table[bits] = std::bit_cast<std::uint64_t>(bytes);
  }
  return table;
}();

/// Writes the bytes of the rooms among 64 cells, and perhaps some zeros after them.
template <unsigned Pitch>
void write_doors(std::array<std::uint64_t, 4> ways, std::uint8_t* out) {
  if constexpr (Pitch == 2) {  // Only every other bit is a room's, so two sides can share a word.
    ways[0] = (ways[0] & every_other_cell) | (ways[1] & every_other_cell) << 1U;
    ways[2] = (ways[2] & every_other_cell) | (ways[3] & every_other_cell) << 1U;
  }
#pragma GCC unroll 8
  for (unsigned cell = 0; cell < 64; cell += 8) {
    const auto side = [&](unsigned number) {
      return as_bytes<Pitch>[ways[number] >> cell & 0xFFU] << number;
    };
    const std::uint64_t bytes = side(0) | side(2) | (Pitch == 1 ? side(1) | side(3) : 0);
    std::memcpy(out + cell / Pitch, &bytes, sizeof bytes);
  }
}

/// For each side, which of the 64 cells from `first` on have an open way out there.
std::array<std::uint64_t, 4> ways_out(const Grid& grid, Cell first) {
  const CellSet& open = open_cells(grid);
  const Cell west = first + -1;
  const Cell north = first + -padded_cols(grid);
  std::array ways{open.run(first + 1), open.run(first + padded_cols(grid)), open.run(west), open.run(north)};
  if (!grid.has_thin_walls()) return ways;
  const std::array walls{east_walls(grid).run(first), south_walls(grid).run(first),
                         east_walls(grid).run(west), south_walls(grid).run(north)};
  for (std::size_t side = 0; side < ways.size(); ++side) ways[side] &= ~walls[side];
  return ways;
}

/// The diagonal step that stands for two straight ones at a right angle. If they are the same, that one.
Direction halfway(Direction one, Direction other) {
  const std::size_t sum = number(one) + number(other);
  const bool is_north_and_east = sum == number(Direction::N) && number(one) * number(other) == 0;
  return is_north_and_east ? Direction::NE : static_cast<Direction>(sum / 2);
}

}  // namespace

Rooms::Rooms(const Maze& maze, int first, int pitch)
    : maze_(maze),
      first_(first),
      pitch_(pitch),
      rows_((maze.grid.rows() - first + pitch - 1) / pitch),
      cols_((maze.grid.cols() - first + pitch - 1) / pitch) {}

std::optional<Rooms> Rooms::of(const Maze& maze) {
  if (maze.grid.has_thin_walls()) return Rooms(maze, 0, 1);
  if (maze.goals.size() != 1 || maze.goals.front() == maze.start) return std::nullopt;
  for (const int first : {1, 0}) {
    if (const Rooms rooms(maze, first, 2); rooms.is_lattice()) return rooms;
  }
  return std::nullopt;
}

// For a door in the outer wall, this is the room behind it.
Position Rooms::room_at(Position end) const {
  return {std::clamp(end.row, first_, first_ + pitch_ * (rows_ - 1)),
          std::clamp(end.col, first_, first_ + pitch_ * (cols_ - 1))};
}

bool Rooms::is_lattice() const {
  if (rows_ == 0 || cols_ == 0) return false;
  for (const Position end : {maze_.start, maze_.goals.front()}) {
    if (room_at(end).row % 2 != first_ || room_at(end).col % 2 != first_) return false;
  }
  const Grid& grid = maze_.grid;
  for (int row = 0; row < grid.rows(); ++row) {
    const bool has_rooms = row % 2 == first_;
    for (int col = has_rooms ? first_ : 1 - first_; col < grid.cols(); col += 64) {
      const std::uint64_t rooms_or_posts = every_other_cell & first_bits(grid.cols() - col);
      const std::uint64_t open = open_cells(grid).run(cell_at(grid, {row, col})) & rooms_or_posts;
      if (open != (has_rooms ? rooms_or_posts : 0)) return false;
    }
  }
  return true;
}

// It looks only for the smallest loop, which is four open doors round a post.
bool Rooms::starts_with_loop() const {
  constexpr int rows_to_see = 64;
  const Grid& grid = maze_.grid;
  for (int row = first_ + 1; row < std::min(grid.rows(), rows_to_see); row += 2) {
    for (int col = first_ + 1; col < grid.cols(); col += 64) {
      const auto [east, south, west, north] = ways_out(grid, cell_at(grid, {row, col}));
      if ((east & south & west & north & every_other_cell & first_bits(grid.cols() - col)) != 0) return true;
    }
  }
  return false;
}

[[gnu::flatten]] std::vector<std::uint8_t> Rooms::doors() const {
  const Grid& grid = maze_.grid;
  std::vector<std::uint8_t> doors(places() + 64);  // The zeros after the last row need room too.
  for (int row = first_; row < grid.rows(); row += pitch_) {
    std::uint8_t* out = &doors[place_of({row, first_})];
    for (int col = first_; col < grid.cols(); col += 64, out += pitch_ == 1 ? 64 : 32) {
      const auto [east, south, west, north] = ways_out(grid, cell_at(grid, {row, col}));
      const std::uint64_t in_row = first_bits(grid.cols() - col);
      const std::array ways{east & in_row, south & in_row, west & in_row, north & in_row};
      pitch_ == 1 ? write_doors<1>(ways, out) : write_doors<2>(ways, out);
    }
  }
  return doors;
}

std::size_t Rooms::place_of(Position end) const {
  const Position room = room_at(end);
  const int place = (room.row / pitch_ + 1) * (cols_ + 2) + room.col / pitch_ + 1;
  return static_cast<std::size_t>(place);
}

Path Rooms::path_of(std::vector<Direction> moves, bool cuts_corners) const {
  if (pitch_ == 1) return {maze_.start, std::move(moves)};
  // From here on, each move is through a door.
  const Position goal = maze_.goals.front();
  const bool starts_in_room = room_at(maze_.start) == maze_.start;
  const bool ends_in_room = room_at(goal) == goal;
  if (!starts_in_room) moves.insert(moves.begin(), toward(maze_.start, room_at(maze_.start)));
  if (!ends_in_room) moves.push_back(toward(room_at(goal), goal));

  Path path{maze_.start, std::vector<Direction>(2 * moves.size())};
  Direction* out = path.moves.data();
  if (starts_in_room) *out++ = moves.front();
  for (std::size_t door = 1; door < moves.size(); ++door) {
    const Direction in = moves[door - 1];
    const Direction on = moves[door];
    out[0] = cuts_corners ? halfway(in, on) : in;
    out[1] = on;
    out += cuts_corners && in != on ? 1 : 2;
  }
  if (ends_in_room) *out++ = moves.back();
  path.moves.resize(static_cast<std::size_t>(out - path.moves.data()));
  return path;
}

}  // namespace maze::search
