#include "search/tuned/tiles.hpp"

#include <algorithm>

#include "core/padded.hpp"

namespace maze::search {
namespace {

using EightWords = std::array<std::uint64_t, 8>;

/// Trades the `Bytes` high bytes of each block in one word for the low ones in the word `Bytes` further on.
template <unsigned Bytes>
void trade_blocks(EightWords& words) {
  constexpr unsigned bits = 8 * Bytes;
  constexpr std::uint64_t low_halves = ~std::uint64_t{} / ((std::uint64_t{1} << bits) + 1);
#pragma GCC unroll 8
  for (unsigned word = 0; word < words.size(); ++word) {
    if ((word & Bytes) != 0) continue;
    const std::uint64_t difference = (words[word] >> bits ^ words[word + Bytes]) & low_halves;
    words[word] ^= difference << bits;
    words[word + Bytes] ^= difference;
  }
}

/// Eight rows of 64 cells are eight tiles, once their bytes are mirrored in the diagonal.
void transpose(EightWords& words) {
  trade_blocks<4>(words);
  trade_blocks<2>(words);
  trade_blocks<1>(words);
}

}  // namespace

Position Tiling::position(Patch patch) const {
  const TileIndex tile = patch.tile - first_tile(0);
  const int bit = std::countr_zero(patch.cells);
  return {static_cast<int>(tile / across_) * 8 + bit / 8 - 1,
          static_cast<int>(tile % across_) * 8 + bit % 8 - 1};
}

Plane Tiling::cut(const detail::CellSet& cells) const {
  Plane plane(tiles());
  for (unsigned top = 0; top < rows_; top += 8) {
    for (unsigned col = 0; col < cols_; col += 64) {
      const std::uint64_t in_row = ~std::uint64_t{} >> (64 - std::min(cols_ - col, 64U));
      EightWords words{};
      for (unsigned row = top; row < std::min(top + 8, rows_); ++row) {
        words[row - top] = cells.run(detail::Cell{row * cols_ + col}) & in_row;
      }
      transpose(words);
      std::copy_n(words.begin(), std::min(8U, across_ - col / 8), &plane[first_tile(top) + col / 8]);
    }
  }
  return plane;
}

TileSteps::TileSteps(const Maze& maze)
    : kind_(maze.moves == MoveRule::Four ? Kind::Straight : Kind::Any),
      needs_both_sides_(maze.moves == MoveRule::EightNoCut),
      across_(Tiling(maze.grid).across()) {
  if (maze.moves == MoveRule::EightNoCut || maze.moves == MoveRule::EightNoSqueeze) {
    kind_ = Kind::PastCorners;
    open_ = Tiling(maze.grid).cut(open_cells(maze.grid));
  }
}

}  // namespace maze::search
