// A level's strongly connected components: within a zone, a walker can get from any cell to any other.
#pragma once

#include <cstdint>
#include <vector>

#include "search/level.hpp"

namespace maze {

using Zone = std::uint32_t;

class Zones {
 public:
  /// Each door that `held` does not open is a zone of its own.
  Zones(const Level& level, const Inventory& held);

  std::size_t count() const { return count_; }
  /// For an open cell. A step to another zone leads to a lower number, unless it is out of such a door.
  Zone of(Cell cell) const { return numbers_[index(cell)]; }

 private:
  std::vector<Zone> numbers_;
  Zone count_ = 0;
};

/// Calls `visit(Cell)` for each open cell, in reading order.
template <class Visit>
void for_each_open_cell(const Grid& grid, Visit visit) {
  for (Cell cell{}; index(cell) < grid.padded_cells(); cell = cell + 1) {
    if (grid.open_cells().contains(cell)) visit(cell);
  }
}

}  // namespace maze
