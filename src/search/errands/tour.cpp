// The cheapest tour of a level's points, which are its start, keys, doors and items. A state is a stance at a
// point together with an inventory, and A* goes from point to point by whole legs.
#include <cmath>
#include <utility>

#include "search/common/level_searches.hpp"
#include "search/common/states.hpp"
#include "search/errands/errands.hpp"
#include "search/errands/tour_bound.hpp"

namespace maze::search {
namespace {

// A search's work is counted in look-ups of a state. These say how much other work takes as long as one.
constexpr std::size_t cells_flooded_for_each_look_up = 3;
constexpr std::size_t pairs_of_stops_for_each_look_up = 48;

/// Each point takes a flood. Up to this many do not count as work, so that a large grid with a few items is
/// never refused.
constexpr std::size_t most_points_for_free_floods = 64;

/// Finding legs takes a flood for each point, and going cell by cell takes one for each inventory. That is
/// quicker where a few locks have a great many doors or keys.
bool is_quicker_by_cells(const Level& level) {
  constexpr std::size_t legs_for_each_flood_of_states = 8;
  const Inventory held = level.first_inventory();
  const std::size_t stances = StanceNumbers(level).count(padded_size(level.grid()));
  return StateTable::fits(held, stances, level.maze().rules.max_states) &&
         level.points().size() > legs_for_each_flood_of_states << held.tokens();
}

class TourSearch {
 public:
  explicit TourSearch(const Level& level)
      : level_(level),
        numbers_(level),
        held_(level.first_inventory()),
        after_(held_),
        states_(held_, numbers_.count(level.points().size() + level.maze().goals.size()),
                level.maze().rules.max_states),
        cells_(level),
        legs_(numbers_.count(level.points().size())),
        bound_(level, [this](Cell point) { return legs_from({point}); }) {}

  std::optional<Path> run() {
    const StateAStar::Link first{states_.number_of(level_.start(), held_), 0};
    search_.set_size(1);
    std::optional<Vertex> last;
    bound_.prepare(held_);
    search_.run(
        {&first, 1}, [&](Vertex state) { return links_of(state); },
        [&](Vertex state) { return remaining(state); },
        [&](Vertex state, double) {
          states_.load(state, held_);
          if (level_.is_finished(states_.stance(state).cell, held_)) last = state;
          if (last) return Then::Stop;
          // A state is queued by its parent's bound, which is at hand. Its own is often higher.
          bound_.prepare(held_);
          states_.charge(1 + bound_.stops_left() * bound_.stops_left() / pairs_of_stops_for_each_look_up);
          return search_.raise_bound(state, remaining(state)) ? Then::Skip : Then::FollowLinks;
        });
    return last ? std::optional(retrace(*last)) : std::nullopt;
  }

 private:
  /// The legs out of a stance at a point. They are found when first asked for.
  std::span<const Leg> legs_from(Stance at) {
    std::optional<std::vector<Leg>>& known = legs_[numbers_.of(level_.point_at(at.cell).value(), at.heading)];
    if (known) return *known;
    std::vector<Leg>& legs = known.emplace();
    bool met_goal = false;
    std::size_t flooded = 0;
    cells_.run(at, [&](Stance to, double cost, auto offer) {
      ++flooded;
      const bool is_point = level_.point_at(to.cell).has_value();
      if (is_point ? to.cell != at.cell : level_.is_goal(to.cell) && !std::exchange(met_goal, true)) {
        legs.push_back({to, cost});
      }
      if (!is_point || to == at) level_.successors(to, offer);
      return false;
    });
    if (level_.points().size() > most_points_for_free_floods)
      states_.charge(flooded / cells_flooded_for_each_look_up);
    return legs;
  }

  /// For the state whose inventory is `held_`. They last until the next call.
  std::span<const StateAStar::Link> links_of(Vertex state) {
    links_.clear();
    for (const Leg& leg : legs_from(states_.stance(state))) {
      const bool is_early_goal = held_.items_left() > 0 && !level_.point_at(leg.to.cell);
      if (is_early_goal || !held_.opens(level_.lock_at(leg.to.cell))) continue;
      after_ = held_;
      after_.add(level_.tokens_at(leg.to.cell));
      links_.emplace_back(states_.number_of(leg.to, after_), leg.cost);
    }
    search_.set_size(states_.size());
    return links_;
  }

  double remaining(Vertex state) const {
    const std::optional<std::size_t> point = level_.point_at(states_.stance(state).cell);
    const double bound = point ? bound_.from(*point) : 0;
    // Rounding up makes equal tours tie, so that one of them is followed to its end. The margins allow for
    // the rounding errors in the bound itself.
    return level_.prices().are_whole() ? std::ceil(std::max(0.0, bound * (1 - 1e-12) - 1e-6)) : bound;
  }

  Path retrace(Vertex last) {
    std::vector<Stance> stops;
    for (Vertex state = last; state != no_vertex; state = search_.came_by(state).from) {
      stops.push_back(states_.stance(state));
    }
    Path path{level_.maze().start};
    for (; stops.size() > 1; stops.pop_back()) {
      const Stance from = stops.back();
      const Stance to = stops[stops.size() - 2];
      cells_.run(from, [&](Stance at, double, auto offer) {
        if (at == from || !level_.point_at(at.cell)) level_.successors(at, offer);
        return at == to;
      });
      level_.extend(path, from.cell, cells_.moves_to(to));
    }
    return path;
  }

  const Level& level_;
  StanceNumbers numbers_;
  Inventory held_;   // In the state at hand.
  Inventory after_;  // In its successor. A member, so that a step allocates nothing.
  StateTable states_;
  StanceSearch cells_;
  std::vector<std::optional<std::vector<Leg>>> legs_;  // By stance at a point.
  TourBound bound_;
  StateAStar search_;
  std::vector<StateAStar::Link> links_;
};

}  // namespace

std::optional<Path> cheapest_tour(const Level& level, bool in_order) {
  // Legs hide the moves that they are made of, and an order of moves needs to see them.
  if (in_order || is_quicker_by_cells(level)) return cheapest_cell_by_cell(level);
  return TourSearch(level).run();
}

}  // namespace maze::search
