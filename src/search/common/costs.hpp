// CellCosts as searches and readers see it: a byte for each cell of the padded grid, and beside those the
// costs that no byte holds.
#pragma once

#include <span>
#include <string_view>

#include "core/padded.hpp"
#include "maze/rules.hpp"

namespace maze::search {

/// The byte of a cost that no byte holds.
inline constexpr std::uint8_t cost_is_elsewhere = 255;

inline std::span<const std::uint8_t> cost_bytes(const CellCosts& costs) {
  return detail::Storage::cost_bytes(costs);
}
inline std::span<std::uint8_t> cost_bytes(CellCosts& costs) { return detail::Storage::cost_bytes(costs); }
inline bool are_all_in_bytes(const CellCosts& costs) { return detail::Storage::other_costs(costs).empty(); }

inline double cost_at(const CellCosts& costs, detail::Cell cell) {
  const std::uint8_t byte = cost_bytes(costs)[index(cell)];
  return byte == cost_is_elsewhere ? detail::Storage::other_costs(costs)[index(cell)] : byte;
}

/// Gives a run of cells the costs that these digits spell. Unless all are from 1 to 9, it leaves them at 1
/// and returns false.
bool set_from_digits(CellCosts& costs, detail::Cell first, std::string_view digits);

}  // namespace maze::search
