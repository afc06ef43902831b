// Dijkstra's search over stances, for any costs. It can be run again and again, and a run takes time only for
// the rows that it reaches. It passes through doors, so a caller that minds them halts there.
#pragma once

#include <algorithm>
#include <optional>
#include <vector>

#include "search/level.hpp"
#include "search/rules/cheapest_first.hpp"

namespace maze {

/// Numbers the stances of a level, given a number for the cell. Where turns are free, a cell has only one.
class StanceSlots {
 public:
  explicit StanceSlots(const Level& level) : each_(level.prices().counts_turns() ? 9 : 1) {}

  std::size_t count(std::size_t cells) const { return cells * each_; }
  std::size_t of(std::size_t cell, Direction heading) const {
    return cell * each_ + number(no_heading) - number(heading);
  }

 private:
  std::size_t each_;
};

class CostFlood {
 public:
  enum Then : std::uint8_t { Onward, Halt, Found };

  explicit CostFlood(const Level& level)
      : level_(level), slots_(level), entries_(slots_.count(level.grid().padded_cells())) {}

  /// Calls `settle(stance, cost)` for each stance in order of cost, the source first. Its answer says whether
  /// to go on from there, not to, or to end the search with that stance.
  template <class Settle>
  std::optional<Stance> run(Stance source, Settle settle) {
    reset(source);
    // If the first offer is the best, it can take its cell at once, and the cell is queued only once.
    const bool first_wins = level_.prices().only_landing_matters();
    if (first_wins) enter(source, entry_by(Direction::E, no_heading));
    offers_.push({0, {source, entry_by(Direction::E, no_heading)}});
    while (!offers_.empty()) {
      const auto taken = offers_.pop();
      const Stance at = taken.value.at;
      if (!first_wins && !enter(at, taken.value.entry)) continue;
      const Then then = settle(at, taken.cost);
      if (then == Found) return at;
      if (then == Halt) continue;
      level_.successors(at, [&](const Successor& step) {
        const Entry entry = entry_by(step.move, at.heading);
        if (first_wins ? enter(step.to, entry) : entries_[slot(step.to)] == 0) {
          offers_.push({taken.cost + step.cost, {step.to, entry}});
        }
      });
    }
    return std::nullopt;
  }

  /// From the last run's source to a stance that it settled.
  std::vector<Direction> moves_to(Stance at) const {
    std::vector<Direction> moves;
    while (at != source_) {
      const int entry = entries_[slot(at)] - 1;
      moves.push_back(static_cast<Direction>(entry % 16));
      at = {level_.back(at.cell, moves.back()), static_cast<Direction>(entry / 16)};
    }
    std::reverse(moves.begin(), moves.end());
    return moves;
  }

 private:
  /// The move that led to a stance and the heading before it, or 0 for a stance that has not been entered.
  using Entry = std::uint8_t;
  struct Offer {
    Stance at;
    Entry entry;
  };

  static Entry entry_by(Direction move, Direction heading) {
    return static_cast<Entry>(1 + number(move) + 16 * number(heading));
  }
  std::size_t slot(Stance at) const { return slots_.of(index(at.cell), at.heading); }

  bool enter(Stance at, Entry entry) {
    const std::size_t where = slot(at);
    if (entries_[where] != 0) return false;
    entries_[where] = entry;
    first_entered_ = std::min(first_entered_, where);
    last_entered_ = std::max(last_entered_, where);
    return true;
  }

  void reset(Stance source) {
    std::fill(&entries_[first_entered_], &entries_[last_entered_] + 1, 0);
    first_entered_ = last_entered_ = slot(source);
    offers_.clear();
    source_ = source;
  }

  const Level& level_;
  StanceSlots slots_;
  std::vector<Entry> entries_;
  std::size_t first_entered_ = 0;
  std::size_t last_entered_ = 0;
  CheapestFirst<Offer> offers_;
  Stance source_;
};

}  // namespace maze
