#include <algorithm>
#include <numbers>

#include "maze/search.hpp"

namespace maze {

double Path::cost(DiagonalCost diagonal_cost) const {
  const auto all = static_cast<double>(steps());
  if (diagonal_cost == DiagonalCost::One) return all;
  const auto diagonals = static_cast<double>(std::ranges::count_if(moves, is_diagonal));
  return all - diagonals + diagonals * std::numbers::sqrt2;
}

Position Path::last_cell() const {
  Position at = start;
  for (const Direction move : moves) at = at + move;
  return at;
}

std::vector<Position> Path::cells() const {
  std::vector<Position> cells{start};
  cells.reserve(steps() + 1);
  for (const Direction move : moves) cells.push_back(cells.back() + move);
  return cells;
}

}  // namespace maze
