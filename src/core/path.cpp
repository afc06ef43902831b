#include "maze/path.hpp"

#include <algorithm>
#include <numbers>

namespace maze {

double Path::cost(DiagonalCost diagonal_cost) const {
  const auto all = static_cast<double>(steps());
  if (diagonal_cost == DiagonalCost::One) return all;
  const auto diagonals = static_cast<double>(std::ranges::count_if(moves, is_diagonal));
  return all - diagonals + diagonals * std::numbers::sqrt2;
}

Position Path::last_cell() const {
  Position at = start;
  for_each_step([&](Position, Direction, Position to) { at = to; });
  return at;
}

std::vector<Position> Path::cells() const {
  std::vector<Position> cells{start};
  cells.reserve(steps() + 1);
  for_each_step([&](Position, Direction, Position to) { cells.push_back(to); });
  return cells;
}

void Path::add(Position from, Direction move, Position to) {
  if (to != from + move) leaps.push_back({moves.size(), to});
  moves.push_back(move);
}

}  // namespace maze
