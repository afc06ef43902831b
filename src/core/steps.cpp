#include "core/steps.hpp"

#include <algorithm>
#include <stdexcept>

namespace maze::core {
namespace {

constexpr int open_at(Neighbourhood around, int rows, int cols) {
  return static_cast<int>(around >> ((rows + 1) * 3 + cols + 1) & 1U);
}

constexpr MoveLookup tabulate(int open_sides_needed) {
  MoveLookup lookup{};
  for (Neighbourhood around = 0; around < lookup.size(); ++around) {
    for (const Direction direction : MoveSet::all()) {
      const Move& move = move_of(direction);
      const int open_sides = open_at(around, move.rows, 0) + open_at(around, 0, move.cols);
      if (open_at(around, move.rows, move.cols) == 0) continue;
      if (is_diagonal(direction) && open_sides < open_sides_needed) continue;
      lookup[around] = lookup[around] | MoveSet::of(direction);
    }
  }
  return lookup;
}

constexpr MoveLookup eight = tabulate(0);
constexpr MoveLookup eight_no_squeeze = tabulate(1);
constexpr MoveLookup eight_no_cut = tabulate(2);
constexpr MoveLookup four = tabulate(3);  // A diagonal has only two side cells, so this allows none.

}  // namespace

const MoveLookup& legal_moves(MoveRule rule) {
  switch (rule) {
    case MoveRule::Eight: return eight;
    case MoveRule::EightNoSqueeze: return eight_no_squeeze;
    case MoveRule::EightNoCut: return eight_no_cut;
    default: return four;
  }
}

Steps::Steps(const Grid& grid, MoveRule rule)
    : grid_(grid),
      legal_(legal_moves(grid.has_thin_walls() ? MoveRule::Four : rule)),
      only_landing_matters_(!grid.has_thin_walls() && (rule == MoveRule::Four || rule == MoveRule::Eight)) {
  std::ranges::transform(move_table, offsets_.begin(),
                         [&](const Move& move) { return move.rows * padded_cols(grid) + move.cols; });
}

std::vector<Direction> checked_order(const Grid& grid, MoveRule rule, std::span<const Direction> order) {
  if (order.empty()) order = all_directions;
  const bool has_diagonals = rule != MoveRule::Four && !grid.has_thin_walls();
  if (!is_whole_order(order) || (has_diagonals && order.size() < move_table.size())) {
    throw std::invalid_argument("the order must name each of the maze's moves once");
  }
  return {order.begin(), order.end()};
}

void check_ends(const Grid& grid, Position start, std::span<const Position> goals) {
  if (!grid.is_open(start)) throw std::invalid_argument("the start is not an open cell");
  for (const Position goal : goals) {
    if (!grid.is_open(goal)) throw std::invalid_argument("a goal is not an open cell");
  }
}

Goals::Goals(const Grid& grid, std::span<const Position> goals) {
  if (goals.empty()) return;
  const auto [first, last] = std::minmax_element(goals.begin(), goals.end());
  first_ = index(cell_at(grid, *first));
  span_ = index(cell_at(grid, *last)) + 1 - first_;
  shifted_ = CellSet(span_);
  for (const Position goal : goals) shifted_.insert(shift(cell_at(grid, goal)));
}

}  // namespace maze::core

bool maze::is_whole_order(std::span<const Direction> order) {
  using core::MoveSet;
  MoveSet named;
  for (const Direction move : order) named = named | MoveSet::of(move);
  return named.size() == std::ssize(order) && (named == MoveSet::all() || named == MoveSet::straight());
}
