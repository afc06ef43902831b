// Searches over states that are too many to number beforehand: a place together with what the walker holds.
#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <vector>

#include "search/common/a_star.hpp"
#include "search/common/cheapest_first.hpp"
#include "search/common/level.hpp"

namespace maze::search {

using StateAStar = AStar<CheapestFirst<Vertex>>;

/// Numbers states from 0 as they come, and keeps a search to Rules::max_states.
class StateTable {
 public:
  /// For inventories of the same level as `any`, in at most so many places.
  StateTable(const Inventory& any, std::size_t places, std::size_t max_states);

  /// Whether the limit has room for every state that there could be.
  static bool fits(const Inventory& any, std::size_t places, std::size_t max_states);

  std::size_t size() const { return count_; }
  /// Adds the state unless it is there. Throws TooManyStates.
  Vertex number_of(std::uint64_t place, const Inventory& held);
  Vertex number_of(Stance at, const Inventory& held) {
    return number_of(std::uint64_t{index(at.cell)} * 16 + number(at.heading), held);
  }
  /// Counts other work, in units of about the time that `number_of` takes. Throws TooManyStates.
  void charge(std::size_t look_ups);

  std::uint64_t place(Vertex state) const { return key(state).front(); }
  Stance stance(Vertex state) const {
    return {static_cast<Cell>(place(state) / 16), static_cast<Direction>(place(state) % 16)};
  }
  void load(Vertex state, Inventory& held) const { held.assign(key(state).subspan(1)); }

 private:
  std::span<const std::uint64_t> key(Vertex state) const { return {&keys_[state * width_], width_}; }
  Vertex& slot_for(std::uint64_t place, std::span<const std::uint64_t> words);

  std::size_t width_;  // Of a key: the place, and then the inventory's words.
  std::size_t max_states_;
  std::size_t work_left_;
  Vertex count_ = 0;
  std::vector<std::uint64_t> keys_;
  std::vector<Vertex> slots_;  // A hash table with open addressing, at most half full.
};

// These two go cell by cell. If the maze has an order of moves, they give the first cheapest path in that
// order.

/// A cheapest path through a level with keys or items. Throws TooManyStates.
std::optional<Path> cheapest_cell_by_cell(const Level& level);

struct NearbyResult {
  bool decided = false;           ///< False if the budget ran out first.
  std::optional<Path> path = {};  ///< A cheapest one.
};

/// Looks at no more than `budget` states, and takes no time for the rest of the grid. The ends must be open
/// cells, the start no door, and the level without items.
NearbyResult search_nearby(const Level& level, const LeastCost& least, Position start, Position goal,
                           std::size_t budget);

}  // namespace maze::search
