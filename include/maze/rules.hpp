// What a level has besides walls: costs, items, keys and doors, portals, one-way cells and wrap-around.
// `Rules` says it cell by cell, and `RuleOptions` by the symbols of a file. See docs/levels.md.
#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <stdexcept>
#include <string>
#include <vector>

#include "maze/grid.hpp"
#include "maze/moves.hpp"

namespace maze {

/// The most that a cell or a turn may cost. Sums of whole costs stay exact up to 9,000 times this.
inline constexpr double max_cost = 1e12;

inline constexpr std::size_t default_max_states = 50'000'000;

/// What it costs to step onto each cell of one grid. It takes a byte for each cell while all costs are whole
/// and below 255, and nine bytes otherwise.
class CellCosts {
 public:
  /// Every cell of any grid costs 1, and `set` has no cell to change.
  CellCosts() = default;
  /// Every cell costs 1 until it is set.
  explicit CellCosts(const Grid& grid);

  bool empty() const { return bytes_.empty(); }
  /// Whether it is empty, or was made for a grid of this size.
  bool fits(const Grid& grid) const { return empty() || (rows_ == grid.rows() && cols_ == grid.cols()); }

  /// Throws std::out_of_range off the grid, unless it is empty.
  double at(Position cell) const;
  /// Throws std::out_of_range off the grid, and std::invalid_argument unless 0 <= cost <= max_cost.
  void set(Position cell, double cost);

  bool operator==(const CellCosts&) const = default;

 private:
  friend struct detail::Storage;

  detail::Cell padded(Position cell) const;

  int rows_ = 0;
  int cols_ = 0;
  std::vector<std::uint8_t> bytes_;
  std::vector<double> others_;
};

/// The doors are walls until any one of the keys has been visited. A cell may be a key of several locks, but
/// a door of only one. A door under the start stands open.
struct Lock {
  std::vector<Position> keys = {};
  std::vector<Position> doors = {};
  std::string door_symbol = {};  ///< For drawings.
  std::string key_symbol = {};

  bool operator==(const Lock&) const = default;
};

/// From either cell, Direction::Jump leads to the other.
struct Portal {
  Position one;
  Position other;

  bool operator==(const Portal&) const = default;
};

struct OneWay {
  Position cell;
  Direction way_out = Direction::E;

  bool operator==(const OneWay&) const = default;
};

/// Each cell named here must be open. A search throws std::invalid_argument for rules that make no sense.
struct Rules {
  CellCosts costs = {};
  double turn_cost = 0;                  ///< For each quarter turn.
  std::optional<Direction> facing = {};  ///< What the first move turns from. Without it, that turn is free.
  /// A goal counts only once all have been visited. With no goals, the path ends at the last of them.
  std::vector<Position> items = {};
  std::vector<Lock> locks = {};
  std::vector<Portal> portals = {};
  std::vector<OneWay> one_way = {};
  bool wrap = false;  ///< A step off one edge comes in at the opposite one.
  /// Bounds a search over sets of keys or items. A state counts once for each 64 of them.
  std::size_t max_states = default_max_states;

  /// Whether some steps cost more than others of their kind.
  bool changes_costs() const { return !costs.empty() || turn_cost != 0; }
  /// Whether there are keys or items to fetch, so that a path may have to repeat cells.
  bool has_errands() const { return !items.empty() || !locks.empty(); }
  /// Whether there is any rule at all.
  bool any() const {
    return changes_costs() || has_errands() || wrap || !portals.empty() || !one_way.empty();
  }

  bool operator==(const Rules&) const = default;
};

/// Thrown by a search that would pass Rules::max_states. It leaves open whether there is a path.
class TooManyStates : public std::runtime_error {
 public:
  explicit TooManyStates(std::size_t limit);
};

/// Each field is a command-line option, or a list of one that repeats. A symbol may be a range, such as "a-z"
/// or "1-9".
struct RuleOptions {
  struct Cost {
    std::string symbol;
    double cost = 1;
  };
  struct Key {
    std::string key;
    std::string door;
  };
  struct OneWay {
    std::string symbol;
    Direction way_out = Direction::E;
  };

  bool weights = false;
  std::vector<Cost> costs = {};
  std::optional<double> turn_cost = {};
  std::optional<Direction> facing = {};
  std::vector<std::string> collect = {};
  std::vector<Key> keys = {};
  std::vector<std::string> portals = {};
  std::vector<OneWay> one_way = {};
  bool wrap = false;
  std::size_t max_states = default_max_states;

  /// Whether there is any rule at all.
  bool any() const {
    return changes_costs() || has_errands() || !portals.empty() || !one_way.empty() || wrap;
  }

  bool changes_costs() const { return weights || !costs.empty() || turn_cost; }
  bool has_errands() const { return !collect.empty() || !keys.empty(); }
};

}  // namespace maze
