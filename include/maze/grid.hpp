// The padded grid. An m×n grid is held as (m+2)×(n+2) inside a ring of walls, so every open cell has
// eight neighbours and no move needs a bounds check.
#pragma once

#include <compare>
#include <cstddef>
#include <cstdint>
#include <optional>

#include "maze/detail/cell_set.hpp"
#include "maze/moves.hpp"

namespace maze {

/// A cell of the grid as written, from 0. Positions sort in reading order.
struct Position {
  int row = 0;
  int col = 0;

  friend bool operator==(Position, Position) = default;
  // NOLINTNEXTLINE(modernize-use-nullptr): clang-tidy 14 takes the comparison with 0 for a pointer.
  friend std::strong_ordering operator<=>(Position, Position) = default;
};

constexpr Position operator+(Position from, Direction direction) {
  return {from.row + move_of(direction).rows, from.col + move_of(direction).cols};
}

/// A cell or, with `side`, the thin wall on that side of it.
struct Spot {
  Position cell;
  std::optional<Direction> side = std::nullopt;

  bool operator==(const Spot&) const = default;
};

enum class WallStyle : std::uint8_t {
  Blocks,  ///< A wall fills a cell.
  Thin,    ///< Walls stand between cells, which are then called rooms. There are no diagonal steps.
};

class Grid {
 public:
  /// The most cells that a grid can have, padding included.
  static constexpr std::size_t max_cells = 2'000'000'000;

  /// Every cell starts as a wall, and no thin wall stands. Throws std::length_error for a bad size.
  Grid(int rows, int cols, WallStyle style = WallStyle::Blocks);

  int rows() const { return rows_; }
  int cols() const { return cols_; }
  bool has_thin_walls() const { return style_ == WallStyle::Thin; }

  bool contains(Position at) const { return at.row >= 0 && at.row < rows_ && at.col >= 0 && at.col < cols_; }

  /// False off the grid.
  bool is_open(Position at) const { return contains(at) && open_.contains(cell(at)); }
  /// Throws std::out_of_range off the grid.
  void set_open(Position at, bool open = true);

  /// Whether a thin wall stands on the E, S, W or N side of a room. The outer wall counts.
  bool has_wall(Position room, Direction side) const;
  /// Throws std::out_of_range unless the grid has thin walls, that room and such a side.
  void set_wall(Position room, Direction side, bool wall = true);

  bool operator==(const Grid&) const = default;

 private:
  friend struct detail::Storage;

  detail::Cell cell(Position at) const { return detail::Cell{} + ((at.row + 1) * (cols_ + 2) + at.col + 1); }
  bool has_side(Position room, Direction side) const;
  detail::Cell wall_owner(Position room, Direction side) const;

  int rows_;
  int cols_;
  WallStyle style_;
  detail::CellSet open_;
  detail::CellSet east_walls_;
  detail::CellSet south_walls_;
};

}  // namespace maze
