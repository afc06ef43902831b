// Breadth-first search over any kind of state. The caller keeps the marks, since each has its own best way to
// store and to clear them.
#pragma once

#include <optional>
#include <utility>
#include <vector>

namespace maze::search {

template <class State>
class Flood {
 public:
  /// Calls `visit(state, add)` for the source, and then for each state that a visit has passed to `add`,
  /// nearest first. A visit that returns true ends the search, and its state is returned.
  template <class Visit>
  std::optional<State> run(State source, Visit visit) {
    front_.assign(1, source);
    return spread(visit);
  }

  /// The same from several sources at once.
  template <class Visit>
  std::optional<State> run_from_all(std::vector<State> sources, Visit visit) {
    front_ = std::move(sources);
    return spread(visit);
  }

 private:
  template <class Visit>
  std::optional<State> spread(Visit& visit) {
    const auto add = [this](State state) { next_.push_back(state); };
    for (; !front_.empty(); front_.swap(next_)) {
      next_.clear();
      for (const State state : front_) {
        if (visit(state, add)) return state;
      }
    }
    return std::nullopt;
  }

  // Members, so that many short runs allocate once.
  std::vector<State> front_;
  std::vector<State> next_;
};

}  // namespace maze::search
