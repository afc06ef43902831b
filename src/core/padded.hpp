// The grid as searches see it. A cell is one index into the padded rows, so a move is one addition.
#pragma once

#include "maze/grid.hpp"

namespace maze {

/// The way in to what the public classes keep private.
struct detail::Storage {
  static Cell cell(const Grid& grid, Position at) { return grid.cell(at); }
  static auto& open(auto& grid) { return grid.open_; }
  static const CellSet& east(const Grid& grid) { return grid.east_walls_; }
  static const CellSet& south(const Grid& grid) { return grid.south_walls_; }
  static auto& cost_bytes(auto& costs) { return costs.bytes_; }
  static auto& other_costs(auto& costs) { return costs.others_; }
};

inline int padded_cols(const Grid& grid) { return grid.cols() + 2; }
inline std::size_t padded_size(const Grid& grid) {
  return static_cast<std::size_t>(grid.rows() + 2) * static_cast<std::size_t>(padded_cols(grid));
}

inline detail::Cell cell_at(const Grid& grid, Position at) { return detail::Storage::cell(grid, at); }
inline Position position_of(const Grid& grid, detail::Cell cell) {
  const int index = static_cast<int>(cell);
  return {index / padded_cols(grid) - 1, index % padded_cols(grid) - 1};
}

inline const detail::CellSet& open_cells(const Grid& grid) { return detail::Storage::open(grid); }
inline detail::CellSet& open_cells(Grid& grid) { return detail::Storage::open(grid); }

/// The cells that have a thin wall on that side.
inline const detail::CellSet& east_walls(const Grid& grid) { return detail::Storage::east(grid); }
inline const detail::CellSet& south_walls(const Grid& grid) { return detail::Storage::south(grid); }

}  // namespace maze
