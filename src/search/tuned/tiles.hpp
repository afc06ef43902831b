// The padded grid cut into tiles of 8×8 cells, a word each, so that a few shifts move 64 cells at once.
// Square tiles suit a search: its front may run in any direction, and stays in one tile for many steps.
#pragma once

#include <array>
#include <bit>
#include <cstdint>
#include <vector>

#include "core/padded.hpp"
#include "maze/search.hpp"

namespace maze::search {

using TileIndex = std::uint32_t;
/// Cells of one tile, in reading order from the lowest bit.
using TileBits = std::uint64_t;
/// A set of cells, indexed by tile.
using Plane = std::vector<TileBits>;

inline constexpr TileBits west_column = 0x0101'0101'0101'0101;
inline constexpr TileBits east_column = west_column << 7U;
inline constexpr TileBits north_row = 0xFF;
inline constexpr TileBits south_row = north_row << 56U;

/// Some cells of one tile.
struct Patch {
  TileIndex tile;
  TileBits cells;
};

/// The move from a cell to its neighbour in the same tile.
inline Direction move_between(TileBits from, TileBits to) {
  static constexpr auto by_shift = [] {
    std::array<Direction, 64> moves{};
    for (std::size_t move = 0; move < move_table.size(); ++move) {
      moves[static_cast<unsigned>(move_table[move].rows * 8 + move_table[move].cols) % 64] =
          static_cast<Direction>(move);
    }
    return moves;
  }();
  return by_shift[static_cast<unsigned>(std::countr_zero(to) - std::countr_zero(from)) % 64];
}

/// Numbers the tiles in reading order, with spare ones before and after so that each has eight neighbours.
/// At the sides those wrap around, which is harmless since no step crosses the grid's ring of walls.
class Tiling {
 public:
  explicit Tiling(const Grid& grid)
      : rows_(static_cast<unsigned>(grid.rows() + 2)),
        cols_(static_cast<unsigned>(padded_cols(grid))),
        across_((cols_ + 7) / 8) {}

  /// The difference between a tile's number and that of the tile below it.
  TileIndex across() const { return across_; }
  TileIndex tiles() const { return first_tile(rows_ - 1) + 2 * across_ + 1; }

  Patch patch(Position at) const {
    const auto row = static_cast<unsigned>(at.row + 1);
    const auto col = static_cast<unsigned>(at.col + 1);
    return {first_tile(row) + col / 8, TileBits{1} << (row % 8 * 8 + col % 8)};
  }

  /// Any square of 8×8 cells as if it were a tile, pieced together from `cells_of(tile)` for the four that it
  /// overlaps. Its north-west corner may be up to seven cells off the grid.
  template <class CellsOf>
  TileBits window(Position corner, CellsOf cells_of) const {
    const auto row = static_cast<unsigned>(corner.row + 9);
    const auto col = static_cast<unsigned>(corner.col + 9);
    const TileBits from_west = west_column * (0xFFU >> col % 8);
    const auto pair = [&](TileIndex west) {
      return (cells_of(west) >> col % 8 & from_west) | (cells_of(west + 1) << (8 - col % 8) & ~from_west);
    };
    const TileIndex first = row / 8 * across_ + col / 8;
    return pair(first) >> row % 8 * 8 | pair(first + across_) << 8U << (56 - row % 8 * 8);
  }

  /// Where the patch's first cell is.
  Position position(Patch patch) const;

  /// The same cells as a plane.
  Plane cut(const detail::CellSet& cells) const;

 private:
  TileIndex first_tile(unsigned padded_row) const { return (padded_row / 8 + 1) * across_ + 1; }

  unsigned rows_;
  unsigned cols_;
  TileIndex across_;
};

/// The cells of a tile that step in each direction, if the cell there is open.
struct Movers {
  TileBits e = 0, se = 0, s = 0, sw = 0, w = 0, nw = 0, n = 0, ne = 0;
};

/// The cells of a tile whose neighbour on each side is in a plane.
struct Sides {
  Sides(const Plane& plane, TileIndex tile, TileIndex across)
      : e((plane[tile] >> 1U & ~east_column) | (plane[tile + 1] << 7U & east_column)),
        s(plane[tile] >> 8U | plane[tile + across] << 56U),
        w((plane[tile] << 1U & ~west_column) | (plane[tile - 1] >> 7U & west_column)),
        n(plane[tile] << 8U | plane[tile - across] >> 56U) {}

  TileBits e, s, w, n;
};

/// The legal steps of core::Steps between blocks, taken by all the cells of a patch at once.
class TileSteps {
 public:
  enum class Kind : std::uint8_t { Straight, Any, PastCorners };

  explicit TileSteps(const Maze& maze);

  Kind kind() const { return kind_; }

  /// The caller names the kind, so that the compiler drops the work for moves that are never made.
  template <Kind Known>
  Movers movers(Patch from) const {
    const TileBits all = from.cells;
    if constexpr (Known == Kind::Straight) return {.e = all, .s = all, .w = all, .n = all};
    if constexpr (Known == Kind::Any) return {all, all, all, all, all, all, all, all};
    const Sides open(open_, from.tile, across_);
    const auto between = [&](TileBits one, TileBits other) {
      return all & (needs_both_sides_ ? one & other : one | other);
    };
    return {all, between(open.s, open.e), all, between(open.s, open.w),
            all, between(open.n, open.w), all, between(open.n, open.e)};
  }

 private:
  Kind kind_;
  bool needs_both_sides_;
  TileIndex across_;
  Plane open_;  // Empty unless the kind needs it.
};

}  // namespace maze::search
