#include "search/waves/grid_signs.hpp"

#include "search/level.hpp"

namespace maze {

// Cells that have as many links among them as their own number hold a loop.
bool shows_loop(const Grid& grid) {
  const Cell last = grid.cell({grid.rows() - 1, grid.cols() - 1});
  std::ptrdiff_t spare_cells = 0;
  for (Cell first = grid.cell({0, 0}); first <= last; first = first + 64) {
    const std::uint64_t open = grid.open_cells().run(first);
    const auto linked = [&](int offset, const CellSet& walls) {
      return open & grid.open_cells().run(first + offset) &
             ~(grid.has_thin_walls() ? walls.run(first + offset) : 0);
    };
    spare_cells += detail::count_bits(open ^ linked(-1, grid.east_walls())) -
                   detail::count_bits(linked(-grid.padded_cols(), grid.south_walls()));
    if (spare_cells <= 0 && open != 0) return true;
  }
  return false;
}

bool shows_squeeze(const Grid& grid) {
  const Cell last = grid.cell({grid.rows() - 1, grid.cols() - 1});
  for (Cell first = grid.cell({0, 0}); first <= last; first = first + 64) {
    const auto open = [&](int offset) { return grid.open_cells().run(first + offset); };
    const int up = -grid.padded_cols();
    if ((~(open(0) ^ open(up - 1)) & ~(open(-1) ^ open(up)) & (open(0) ^ open(-1))) != 0) return true;
  }
  return false;
}

}  // namespace maze
