// What a level's rules put on its cells, for drawings and pictures.
#pragma once

#include <cstdint>
#include <map>
#include <optional>
#include <vector>

#include "maze/search.hpp"

namespace maze {

struct Mark {
  enum Kind : std::uint8_t { Item, OneWay, Portal, Key, Door };

  Kind kind = Item;
  std::size_t number = 0;  ///< Of the lock or the portal, from 0. For a one-way cell, its direction's.
  char letter = '*';       ///< For an item, a key or a door.
};

/// Where a path first comes to a key or an item.
struct Pickup {
  Position cell;
  std::size_t steps;  ///< From the start.
};

class LevelMarks {
 public:
  explicit LevelMarks(const Maze& maze);

  /// One for each cell that has any. Of several, it is the last kind.
  const std::map<Position, Mark>& all() const { return marks_; }
  const Mark* at(Position cell) const;

  /// A cell's cost on a scale of 0 to 9, or nothing for the usual cost, 1. The scale is the cost itself if
  /// all are whole and fit it. Otherwise 0 is cheaper than usual, and 2 to 9 share out what is dearer.
  std::optional<int> cost_digit(Position cell) const;
  bool digits_are_costs() const { return digits_are_costs_; }
  double dearest() const { return dearest_; }

  /// In the path's order.
  std::vector<Pickup> pickups(const Path& path) const;

 private:
  std::map<Position, Mark> marks_;
  std::vector<Position> fetched_;  // The keys and items, sorted.
  CellCosts costs_;
  double dearest_ = 1;
  bool digits_are_costs_ = true;
};

}  // namespace maze
