#include "search/common/prices.hpp"

#include <algorithm>
#include <cmath>
#include <numbers>
#include <stdexcept>

namespace maze::search {
namespace {

double cheapest_cell(const CellCosts& costs) {
  if (costs.empty()) return 1;
  std::uint8_t least_byte = cost_is_elsewhere;
  for (const std::uint8_t byte : cost_bytes(costs)) least_byte = std::min(least_byte, byte);
  double least = least_byte;
  if (are_all_in_bytes(costs)) return least;
  for (Cell cell{}; index(cell) < cost_bytes(costs).size(); cell = cell + 1)
    least = std::min(least, cost_at(costs, cell));
  return least;
}

}  // namespace

// The loop has no way out, so that the compiler vectorises it.
bool set_from_digits(CellCosts& costs, Cell first, std::string_view digits) {
  std::uint8_t* const bytes = &cost_bytes(costs)[index(first)];
  std::uint8_t most = 0;
  for (std::size_t at = 0; at < digits.size(); ++at) {
    most = std::max(most, static_cast<std::uint8_t>(digits[at] - '1'));
    bytes[at] = static_cast<std::uint8_t>(digits[at] - '0');
  }
  if (most > 8) std::fill_n(bytes, digits.size(), 1);
  return most <= 8;
}

Prices::Prices(const Maze& maze)
    : cells_(maze.rules.costs.empty() ? nullptr : &maze.rules.costs),
      diagonal_(steps_cost_the_same(maze) ? 1 : std::numbers::sqrt2),
      eighth_turn_(maze.rules.turn_cost / 2),
      first_heading_(counts_turns() ? maze.rules.facing.value_or(no_heading) : no_heading),
      are_whole_(diagonal_ == 1 && eighth_turn_ == std::floor(eighth_turn_) &&
                 are_all_in_bytes(maze.rules.costs)) {
  if (!maze.rules.costs.fits(maze.grid)) throw std::invalid_argument("the costs were made for another grid");
  if (!(maze.rules.turn_cost >= 0 && maze.rules.turn_cost <= max_cost)) {
    throw std::invalid_argument("the turn cost must be from 0 to maze::max_cost");
  }
}

LeastCost::LeastCost(const Maze& maze) {
  const double cheapest = cheapest_cell(maze.rules.costs);
  has_free_cells_ = cheapest == 0;
  straight_ = maze.rules.wrap || !maze.rules.portals.empty() ? 0 : cheapest;
  diagonal_ = straight_ * (!has_diagonals(maze) ? 2 : steps_cost_the_same(maze) ? 1 : std::numbers::sqrt2);
}

}  // namespace maze::search

namespace maze {

CellCosts::CellCosts(const Grid& grid)
    : rows_(grid.rows()), cols_(grid.cols()), bytes_(padded_size(grid), 1) {}

double CellCosts::at(Position cell) const { return empty() ? 1 : search::cost_at(*this, padded(cell)); }

void CellCosts::set(Position cell, double cost) {
  const std::size_t at = index(padded(cell));
  if (!(cost >= 0 && cost <= max_cost))
    throw std::invalid_argument("a cost must be from 0 to maze::max_cost");
  if (cost < search::cost_is_elsewhere && cost == std::floor(cost)) {
    bytes_[at] = static_cast<std::uint8_t>(cost);
    return;
  }
  others_.resize(bytes_.size());
  others_[at] = cost;
  bytes_[at] = search::cost_is_elsewhere;
}

detail::Cell CellCosts::padded(Position cell) const {
  if (cell.row < 0 || cell.row >= rows_ || cell.col < 0 || cell.col >= cols_) {
    throw std::out_of_range("the position is off the grid that the costs were made for");
  }
  return detail::Cell{} + ((cell.row + 1) * (cols_ + 2) + cell.col + 1);
}

double path_cost(const Maze& maze, const Path& path) {
  if (!maze.rules.changes_costs()) return path.cost(maze.diagonal_cost);
  const search::Prices prices(maze);
  Direction heading = prices.first_heading();
  // Kahan's sum, so that paths with the same costs in another order come out equal however long they are.
  double total = 0;
  double lost = 0;
  path.for_each_step([&](Position, Direction move, Position to) {
    if (!maze.grid.contains(to)) throw std::out_of_range("the path leaves the grid");
    const double more = prices.of_step(heading, move, cell_at(maze.grid, to)) - lost;
    const double sum = total + more;
    lost = sum - total - more;
    total = sum;
    heading = prices.heading_after(heading, move);
  });
  return total;
}

}  // namespace maze
