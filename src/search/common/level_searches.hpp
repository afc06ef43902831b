// The flood and Dijkstra's search, fitted to the cells of a level. Both pass through doors, unless their
// caller stops there.
#pragma once

#include <optional>
#include <vector>

#include "search/common/dijkstra.hpp"
#include "search/common/flood.hpp"
#include "search/common/level.hpp"

namespace maze::search {

/// Floods that share their marks, so that together they visit a cell once at most.
class CellFloods {
 public:
  explicit CellFloods(const Level& level) : level_(level), unseen_(open_cells(level.grid())) {}

  const CellSet& unseen() const { return unseen_; }
  void mark(Cell cell) { unseen_.erase(cell); }

  /// Floods from a cell until `stop(cell, onward)` holds, where `onward` counts the new cells that it leads
  /// to.
  template <class Stop>
  std::optional<Cell> find(Cell source, Stop stop) {
    mark(source);
    return flood_.run(source, [&](Cell cell, auto add) {
      int onward = 0;
      level_.successors({cell}, unseen_, [&](const Successor& step) {
        mark(step.to.cell);
        add(step.to.cell);
        ++onward;
      });
      return stop(cell, onward);
    });
  }

 private:
  const Level& level_;
  CellSet unseen_;
  Flood<Cell> flood_;
};

/// Numbers the stances of a level, given a number for the cell. Where turns are free, a cell has only one.
class StanceNumbers {
 public:
  explicit StanceNumbers(const Level& level) : has_headings_(level.prices().counts_turns()) {}

  std::size_t count(std::size_t cells) const { return has_headings_ ? cells * headings : cells; }
  std::size_t of(std::size_t cell, Direction heading) const {
    return has_headings_ ? cell * headings + number(heading) : cell;
  }
  std::size_t of(Stance at) const { return of(index(at.cell), at.heading); }
  Stance stance(std::size_t numbered) const {
    if (!has_headings_) return {static_cast<Cell>(numbered)};
    return {static_cast<Cell>(numbered / headings), static_cast<Direction>(numbered % headings)};
  }

 private:
  static constexpr std::size_t headings = number(no_heading) + 1;

  bool has_headings_;
};

class StanceSearch {
 public:
  explicit StanceSearch(const Level& level) : StanceSearch(level, level.prices().only_landing_matters()) {}
  /// For a caller that offers steps at prices of its own.
  StanceSearch(const Level& level, bool first_offer_wins)
      : level_(level),
        numbers_(level),
        search_(numbers_.count(padded_size(level.grid())), first_offer_wins) {}

  /// Calls `visit(stance, cost, offer)` once for each stance, cheapest first. A visit gives each Successor
  /// that is to be followed to `offer`, or returns true to end the search with that stance.
  template <class Visit>
  std::optional<Stance> run(Stance source, Visit visit) {
    source_ = source;
    const auto last = search_.run(numbers_.of(source), [&](std::size_t state, double cost, auto offer) {
      const Stance at = numbers_.stance(state);
      return visit(at, cost, [&](const Successor& step) {
        offer(numbers_.of(step.to), step.cost,
              static_cast<Dijkstra::Note>(number(step.move) + 16 * number(at.heading)));
      });
    });
    return last ? std::optional(numbers_.stance(*last)) : std::nullopt;
  }

  /// From the last run's source to a stance that it visited.
  std::vector<Direction> moves_to(Stance at) const {
    std::vector<Direction> moves;
    while (at != source_) {
      const Dijkstra::Note move_and_heading = search_.came_by(numbers_.of(at));
      moves.push_back(static_cast<Direction>(move_and_heading % 16));
      at = {level_.back(at.cell, moves.back()), static_cast<Direction>(move_and_heading / 16)};
    }
    std::reverse(moves.begin(), moves.end());
    return moves;
  }

 private:
  const Level& level_;
  StanceNumbers numbers_;
  Dijkstra search_;
  Stance source_;
};

}  // namespace maze::search
