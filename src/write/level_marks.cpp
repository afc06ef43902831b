#include "write/level_marks.hpp"

#include <algorithm>
#include <cmath>

namespace maze {
namespace {

/// The file's own symbol, if it is sure to take one column.
char letter_for(const std::string& symbol, char first, std::size_t lock) {
  if (symbol.size() == 1 && symbol[0] > ' ' && symbol[0] <= '~') return symbol[0];
  return static_cast<char>(first + static_cast<char>(lock % 26));
}

}  // namespace

LevelMarks::LevelMarks(const Maze& maze) : fetched_(maze.rules.items), costs_(maze.rules.costs) {
  const Rules& rules = maze.rules;
  for (const Position item : rules.items) marks_[item] = {};
  for (const OneWay& arrow : rules.one_way) marks_[arrow.cell] = {Mark::OneWay, number(arrow.way_out)};
  for (std::size_t portal = 0; portal < rules.portals.size(); ++portal) {
    marks_[rules.portals[portal].one] = marks_[rules.portals[portal].other] = {Mark::Portal, portal};
  }
  for (std::size_t number = 0; number < rules.locks.size(); ++number) {
    const Lock& lock = rules.locks[number];
    fetched_.insert(fetched_.end(), lock.keys.begin(), lock.keys.end());
    for (const Position door : lock.doors)
      marks_[door] = {Mark::Door, number, letter_for(lock.door_symbol, 'A', number)};
    for (const Position key : lock.keys) {
      if (Mark& mark = marks_[key]; mark.kind < Mark::Key)
        mark = {Mark::Key, number, letter_for(lock.key_symbol, 'a', number)};
    }
  }
  std::ranges::sort(fetched_);

  for (Position cell; !costs_.empty() && cell.row < maze.grid.rows(); ++cell.row) {
    for (cell.col = 0; cell.col < maze.grid.cols(); ++cell.col) {
      const double cost = maze.grid.is_open(cell) ? costs_.at(cell) : 1;
      dearest_ = std::max(dearest_, cost);
      digits_are_costs_ = digits_are_costs_ && cost <= 9 && cost == std::floor(cost);
    }
  }
}

const Mark* LevelMarks::at(Position cell) const {
  const auto found = marks_.find(cell);
  return found == marks_.end() ? nullptr : &found->second;
}

std::optional<int> LevelMarks::cost_digit(Position cell) const {
  const double cost = costs_.at(cell);
  if (cost == 1) return std::nullopt;
  if (digits_are_costs_ || cost < 1) return static_cast<int>(cost);
  return 1 + static_cast<int>(std::ceil(8 * ((cost - 1) / (dearest_ - 1))));
}

std::vector<Pickup> LevelMarks::pickups(const Path& path) const {
  std::vector<Pickup> found;
  if (fetched_.empty()) return found;
  std::vector<bool> taken(fetched_.size());
  for (std::size_t steps = 0; const Position cell : path.cells()) {
    const auto place = static_cast<std::size_t>(std::ranges::lower_bound(fetched_, cell) - fetched_.begin());
    if (place < fetched_.size() && fetched_[place] == cell && !taken[place]) {
      taken[place] = true;
      found.push_back({cell, steps});
    }
    ++steps;
  }
  return found;
}

}  // namespace maze
