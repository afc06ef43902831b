// The depths at which two waves came to each cell, modulo 3, in two bits a cell. That is enough to walk back
// to a source, because the depths of two cells a step apart differ by at most one. The waves can share the
// bits, since they stop as soon as they share a cell, and no way back from there passes another shared one.
#pragma once

#include <bit>
#include <utility>
#include <vector>

#include "search/level.hpp"
#include "search/waves/wave.hpp"

namespace maze {

/// Bit n of each word belongs to cell n of a tile. Both are clear if no wave came there.
struct Labels {
  TileBits low = 0;
  TileBits high = 0;

  /// The same depth in every cell.
  static Labels of(std::size_t depth) {
    return {depth % 3 != 0 ? ~TileBits{} : 0, depth % 3 != 1 ? ~TileBits{} : 0};
  }
  /// Of the depth before that.
  Labels earlier() const { return {high, low ^ high}; }
  TileBits cells_like(Labels wanted) const { return ~((low ^ wanted.low) | (high ^ wanted.high)); }
};

class Trail {
 public:
  /// Starts with the ends of the maze, which must outlive it.
  explicit Trail(const Maze& maze)
      : grid_(maze.grid),
        steps_(maze.grid, maze.moves),
        tiling_(maze.grid),
        labels_(tiling_.tiles()),
        neighbours_(has_diagonals(maze) ? 0x07'05'07 : 0x02'05'02) {
    record(tiling_.patch(maze.start), Labels::of(0));
    for (const Position goal : maze.goals) record(tiling_.patch(goal), Labels::of(0));
  }

  void record(Patch patch, Labels depth) {
    labels_[patch.tile].low |= patch.cells & depth.low;
    labels_[patch.tile].high |= patch.cells & depth.high;
  }

  /// Writes the moves from a cell of some depth back to a source, keeping out of the other wave's cells.
  [[gnu::flatten]] void descend(Position at, std::size_t depth, const Wave& other, Direction* out) const {
    // It walks within a window of 8×8 cells around itself, and takes a new one when it comes to the rim.
    constexpr int middle = 3;
    constexpr TileBits rim = north_row | south_row | west_column | east_column;
    Labels label = Labels::of(depth);
    for (Direction* const end = out + depth; out != end;) {
      const Position corner{at.row - middle, at.col - middle};
      const Labels window{
          tiling_.window(corner, [&](TileIndex tile) { return labels_[tile].low & other.unseen(tile); }),
          tiling_.window(corner, [&](TileIndex tile) { return labels_[tile].high & other.unseen(tile); })};
      const auto position = [&](TileBits cell) {
        const int bit = std::countr_zero(cell);
        return Position{corner.row + bit / 8, corner.col + bit % 8};
      };
      TileBits cell = TileBits{1} << 9U * middle;
      while ((cell & rim) == 0 && out != end) {
        label = label.earlier();
        TileBits nearer = window.cells_like(label) & (cell >> 9U) * neighbours_;
        // Some legal step leads nearer, so a lone neighbour with the label needs no test.
        if ((nearer & (nearer - 1)) != 0) nearer = choose(cell, position(cell), nearer);
        *out++ = move_between(std::exchange(cell, nearer), nearer);
      }
      at = position(cell);
    }
  }

 private:
  /// The one that the first legal straight move leads to, or else the last legal diagonal one.
  TileBits choose(TileBits cell, Position at, TileBits candidates) const {
    const auto block = static_cast<unsigned>(candidates >> (std::countr_zero(cell) - 9));
    const Neighbourhood around = (block & 07) | (block >> 5U & 070) | (block >> 10U & 0700);
    const MoveSet moves = legal_moves(MoveRule::Eight)[around] & steps_.from(grid_.cell(at));
    const MoveSet straight = moves & MoveSet::straight();
    const Move& move = move_of(straight.empty() ? static_cast<Direction>(std::bit_width(moves.bits()) - 1)
                                                : straight.first());
    return std::rotl(cell, move.rows * 8 + move.cols);
  }

  const Grid& grid_;
  Steps steps_;
  Tiling tiling_;
  std::vector<Labels> labels_;
  TileBits neighbours_;  // Of the second cell in a tile's second row.
};

}  // namespace maze
