// Dijkstra's search over states that are numbered from 0. It keeps one byte for each state and no cost, so it
// suits a search of every cell of a large grid.
#pragma once

#include <algorithm>
#include <cstdint>
#include <optional>
#include <vector>

#include "search/common/cheapest_first.hpp"

namespace maze::search {

class Dijkstra {
 public:
  /// What the caller needs to walk back from a state, such as the move that entered it. It is below 255.
  using Note = std::uint8_t;

  /// If each state costs the same to enter from every side, `first_offer_wins` saves queuing it again.
  Dijkstra(std::size_t states, bool first_offer_wins) : notes_(states), first_offer_wins_(first_offer_wins) {}

  /// Calls `visit(state, cost, offer)` once for each state, cheapest first. A visit gives the state's
  /// successors to `offer(next, step_cost, note)`, or returns true to end the search with that state.
  template <class Visit>
  std::optional<std::size_t> run(std::size_t source, Visit visit) {
    forget_last_run(source);
    if (first_offer_wins_) enter(source, 0);
    for (frontier_.push(0, source * note_values); !frontier_.empty();) {
      const auto taken = frontier_.pop_oldest();
      const std::size_t state = taken.value / note_values;
      if (!first_offer_wins_ && !enter(state, taken.value % note_values)) continue;
      const auto offer = [&](std::size_t next, double step_cost, Note note) {
        if (first_offer_wins_ ? enter(next, note) : notes_[next] == not_entered) {
          frontier_.push(taken.cost + step_cost, next * note_values + note);
        }
      };
      if (visit(state, taken.cost, offer)) return state;
    }
    return std::nullopt;
  }

  /// The note of the cheapest offer for a state that the last run visited.
  Note came_by(std::size_t state) const { return static_cast<Note>(notes_[state] - 1); }

 private:
  static constexpr Note not_entered = 0;
  static constexpr std::size_t note_values = 256;

  bool enter(std::size_t state, std::size_t note) {
    if (notes_[state] != not_entered) return false;
    notes_[state] = static_cast<Note>(note + 1);
    first_entered_ = std::min(first_entered_, state);
    last_entered_ = std::max(last_entered_, state);
    return true;
  }

  // Clears only the range that it entered, so a short run on a large grid takes time for a few rows.
  void forget_last_run(std::size_t source) {
    std::fill(&notes_[first_entered_], &notes_[last_entered_] + 1, not_entered);
    first_entered_ = last_entered_ = source;
    frontier_.clear();
  }

  std::vector<Note> notes_;  // Each plus one.
  bool first_offer_wins_;
  std::size_t first_entered_ = 0;
  std::size_t last_entered_ = 0;
  CheapestFirst<std::size_t> frontier_;  // A state and its note share a word, to keep the entries small.
};

}  // namespace maze::search
