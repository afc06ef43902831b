// Counts regions in one pass down the rows, and remembers only two of them.
//
// A stretch is a run of cells in a row that steps join. Each begins as a region of its own, and each place
// where it touches a stretch of the row above makes one region fewer, unless the two were already one. A
// diagonal step that needs an open side cell joins nothing that two straight steps do not.
#include <algorithm>
#include <bit>
#include <cstdint>

#include "analysis/statistics/counts.hpp"
#include "analysis/statistics/disjoint_sets.hpp"
#include "search/level.hpp"

namespace maze {
namespace {

/// Up to 64 cells of a row, as they are taken from west to east. A stretch is numbered by its first column.
class RowPart {
 public:
  /// The numbers of this row's stretches start at `offset`.
  explicit RowPart(std::uint32_t offset) : offset_(offset) {}

  void load(const Grid& grid, int row, int col) {
    last_before_ = stretch_at(63);
    first_number_ = offset_ + static_cast<std::uint32_t>(col);
    const Cell first = grid.cell({row, col});
    const int count = std::min(grid.cols() - col, 64);
    open = grid.open_cells().run(first) & ~std::uint64_t{} >> (64 - count);
    west_is_open = grid.open_cells().run(first + -1);
    starts = open & (~west_is_open | (grid.has_thin_walls() ? grid.east_walls().run(first + -1) : 0));
  }

  /// The last stretch that starts at or before a bit, which may be -1.
  std::uint32_t stretch_at(int bit) const {
    const std::uint64_t so_far = bit < 0 ? 0 : starts & ~std::uint64_t{} >> (63 - bit);
    return so_far == 0 ? last_before_
                       : first_number_ + static_cast<std::uint32_t>(63 - std::countl_zero(so_far));
  }

  std::uint64_t open = 0;
  std::uint64_t west_is_open = 0;
  std::uint64_t starts = 0;

 private:
  std::uint32_t offset_;
  std::uint32_t first_number_ = 0;
  std::uint32_t last_before_ = 0;
};

}  // namespace

std::size_t count_regions(const Maze& maze) {
  const Grid& grid = maze.grid;
  const bool squeezes = has_diagonals(maze) && maze.moves == MoveRule::Eight;
  const auto cols = static_cast<std::uint32_t>(grid.cols());
  DisjointSets stretches(std::size_t{cols} * (grid.rows() > 1 ? 2 : 1));
  std::size_t regions = 0;
  for (int row = 0; row < grid.rows(); ++row) {
    // The rows take turns at the two halves of the sets.
    const std::uint32_t offset = row % 2 == 0 ? 0 : cols;
    stretches.separate(offset, cols);
    RowPart above(cols - offset);
    RowPart here(offset);
    const auto join_at = [&](std::uint64_t bits, int shift_above, int shift_here) {
      for (; bits != 0; bits &= bits - 1) {
        const int bit = std::countr_zero(bits);
        // The root ends up in this row, so that the half of the row above can be used again.
        const std::uint32_t upper = stretches.root(above.stretch_at(bit + shift_above));
        const std::uint32_t own = stretches.root(here.stretch_at(bit + shift_here));
        const bool upper_is_here = upper - offset < cols;
        regions -= stretches.join(upper_is_here ? own : upper, upper_is_here ? upper : own) ? 1U : 0U;
      }
    };
    for (int col = 0; col < grid.cols(); col += 64) {
      above.load(grid, row - 1, col);
      here.load(grid, row, col);
      regions += static_cast<std::size_t>(std::popcount(here.starts));
      if (grid.has_thin_walls()) {
        join_at(above.open & here.open & ~grid.south_walls().run(grid.cell({row - 1, col})), 0, 0);
        continue;
      }
      join_at(above.open & here.open & (above.starts | here.starts), 0, 0);
      if (!squeezes) continue;
      join_at(here.starts & above.west_is_open & ~above.open, -1, 0);
      join_at(above.starts & here.west_is_open & ~here.open, 0, -1);
    }
  }
  return regions;
}

}  // namespace maze
