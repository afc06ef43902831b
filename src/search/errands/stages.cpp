// The order in which keys and items must be fetched, where one-way cells can cut a walker off from some.
//
// Without one-way cells there is one stage. With them, each zone that holds something is a stage. While no
// door is locked, a walker never returns to a zone that it has left, so the only order that can work is the
// zones' own. A key can open a way back, though, and then the order has to be searched for.
#include <algorithm>
#include <functional>
#include <map>
#include <utility>

#include "core/padded.hpp"
#include "search/common/flood.hpp"
#include "search/common/states.hpp"
#include "search/errands/errands.hpp"

namespace maze::search {
namespace {

using Zone = std::uint32_t;

/// A level's strongly connected components: within a zone, a walker can get from any cell to any other.
class Zones {
 public:
  /// Each door that `held` does not open is a zone of its own.
  Zones(const Level& level, const Inventory& held);

  std::size_t count() const { return count_; }
  /// For an open cell. A step to another zone leads to a lower number, unless it is out of such a door.
  Zone of(Cell cell) const { return numbers_[index(cell)]; }

 private:
  std::vector<Zone> numbers_;
  Zone count_ = 0;
};

// Tarjan's algorithm, with a stack of its own. Until a cell has its zone, its number is the earliest arrival
// among the cells without a zone that it is known to lead to. A cell that leads to none earlier than itself
// is the first of its zone, and the rest of that zone are the cells that arrived after it and still wait.
Zones::Zones(const Level& level, const Inventory& held) : numbers_(padded_size(level.grid())) {
  CellSet unvisited = open_cells(level.grid());
  CellSet unzoned = unvisited;
  std::vector<Cell> waiting;
  std::vector<Zone> stack;  // Indexes into `waiting`, which also serve as the times of arrival.

  const auto arrive = [&](Cell cell) {
    unvisited.erase(cell);
    numbers_[index(cell)] = stack.emplace_back(static_cast<Zone>(waiting.size()));
    waiting.push_back(cell);
  };
  const auto advance = [&] {
    const Zone arrival = stack.back();
    const Cell cell = waiting[arrival];
    std::optional<Cell> next;
    Zone& earliest = numbers_[index(cell)];
    if (held.opens(level.lock_at(cell))) {
      level.successors({cell}, unzoned, [&](const Successor& step) {
        if (unvisited.contains(step.to.cell)) {
          next = step.to.cell;
        } else {
          earliest = std::min(earliest, numbers_[index(step.to.cell)]);
        }
      });
    }
    if (next) return arrive(*next);
    stack.pop_back();
    if (earliest < arrival) return;
    for (; waiting.size() > arrival; waiting.pop_back()) {
      unzoned.erase(waiting.back());
      numbers_[index(waiting.back())] = count_;
    }
    ++count_;
  };
  for_each_cell(open_cells(level.grid()), [&](Cell cell) {
    if (unvisited.contains(cell)) arrive(cell);
    while (!stack.empty()) advance();
  });
}

using StagesByZone = std::map<Zone, Stage, std::greater<>>;

/// A depth-first search over zones and inventories. It branches only where there is no way back.
class StageSearch {
 public:
  StageSearch(const Level& level, const Zones& zones, const StagesByZone& stages, const Inventory& held)
      : level_(level),
        zones_(zones),
        stages_(stages),
        held_(held),
        states_(held, zones.count(), level.maze().rules.max_states),
        areas_(zones.count()),
        marks_(zones.count()) {
    for_each_cell(open_cells(level.grid()), [&](Cell cell) { survey(cell); });
  }

  std::vector<Stage> run() {
    go_to(zones_.of(level_.start().cell), 0);
    while (!untried_.empty()) {
      const Vertex state = untried_.back();
      untried_.pop_back();
      states_.charge(look_ups_for_a_state + zones_.count() / zones_for_each_look_up);
      states_.load(state, held_);
      if (expand(state)) return stages_before(state);
    }
    return {};
  }

 private:
  // A state takes three floods of the zones, whose time is charged to the StateTable as so many look-ups.
  static constexpr std::size_t look_ups_for_a_state = 4;
  static constexpr std::size_t zones_for_each_look_up = 4;

  /// What is in a zone, and how it is linked to others.
  struct Area {
    std::vector<Zone> exits;
    std::vector<Zone> entrances;
    std::vector<TokenId> tokens;
    TokenId lock = no_lock;
    bool has_goal = false;
  };

  void survey(Cell cell) {
    const Zone zone = zones_.of(cell);
    Area& area = areas_[zone];
    if (!held_.opens(level_.lock_at(cell))) area.lock = level_.lock_at(cell);
    area.has_goal = area.has_goal || level_.is_goal(cell);
    for (const TokenId token : level_.tokens_at(cell)) area.tokens.push_back(token);
    level_.successors({cell}, [&](const Successor& step) {
      const Zone next = zones_.of(step.to.cell);
      if (next == zone || (!area.exits.empty() && area.exits.back() == next)) return;
      area.exits.push_back(next);
      areas_[next].entrances.push_back(zone);
    });
  }

  /// The zones that links lead to from one, by way of those for which `passes` holds. Marks them until the
  /// next call.
  template <class Passes>
  std::vector<Zone> spread(Zone from, std::vector<Zone> Area::*links, Passes passes) {
    std::vector<Zone> found;
    marks_[from] = ++mark_;
    flood_.run(from, [&](Zone zone, auto add) {
      found.push_back(zone);
      if (!passes(areas_[zone])) return false;
      for (const Zone next : areas_[zone].*links) {
        if (std::exchange(marks_[next], mark_) != mark_) add(next);
      }
      return false;
    });
    return found;
  }

  bool ends_among(const std::vector<Zone>& zones, const Inventory& held) const {
    const auto has_goal = [&](Zone zone) { return areas_[zone].has_goal; };
    return held.items_left() == 0 && (level_.maze().goals.empty() || std::ranges::any_of(zones, has_goal));
  }

  /// Whether an item or every goal is out of reach, even with all the doors open.
  bool is_hopeless(Zone here) {
    const std::vector<Zone> reached = spread(here, &Area::exits, [](const Area&) { return true; });
    Inventory all = held_;
    for (const Zone zone : reached) all.add(areas_[zone].tokens);
    return !ends_among(reached, all);
  }

  /// Returns whether nothing is left but to walk to a goal.
  bool expand(Vertex state) {
    const auto here = static_cast<Zone>(states_.place(state));
    if (is_hopeless(here)) return false;
    const auto is_open = [&](const Area& area) { return held_.opens(area.lock); };
    const auto is_spent = [&](const Area& area) { return held_.has_all(area.tokens); };
    std::vector<Zone> ahead =
        spread(here, &Area::exits, [&](const Area& area) { return is_open(area) && is_spent(area); });
    std::erase_if(ahead, [&](Zone zone) { return !is_open(areas_[zone]); });
    if (ends_among(ahead, held_)) return true;
    std::erase_if(ahead, [&](Zone zone) { return is_spent(areas_[zone]); });

    // A trip from which the walker can come back loses nothing, so no other need be tried.
    spread(here, &Area::entrances, is_open);
    const auto round_trip = std::ranges::find_if(ahead, [&](Zone zone) { return marks_[zone] == mark_; });
    if (round_trip != ahead.end()) ahead = {*round_trip};
    for (; !ahead.empty(); ahead.pop_back()) go_to(ahead.back(), state);
    return false;
  }

  void go_to(Zone zone, Vertex from) {
    Inventory after = held_;
    after.add(areas_[zone].tokens);
    if (states_.number_of(zone, after) < came_from_.size()) return;
    untried_.push_back(static_cast<Vertex>(came_from_.size()));
    came_from_.push_back(from);
  }

  std::vector<Stage> stages_before(Vertex state) const {
    std::vector<Stage> stages;
    for (;; state = came_from_[state]) {
      const auto stage = stages_.find(static_cast<Zone>(states_.place(state)));
      if (stage != stages_.end()) stages.push_back(stage->second);
      if (state == 0) return {stages.rbegin(), stages.rend()};
    }
  }

  const Level& level_;
  const Zones& zones_;
  const StagesByZone& stages_;
  Inventory held_;  // In the state at hand.
  StateTable states_;
  std::vector<Vertex> came_from_;
  std::vector<Vertex> untried_;
  std::vector<Area> areas_;
  std::vector<std::size_t> marks_;
  std::size_t mark_ = 0;
  Flood<Zone> flood_;
};

}  // namespace

std::vector<Stage> plan_stages(const Level& level, const Inventory& held) {
  Stage all(level.points().begin(), level.points().end());
  std::erase_if(all, [&](Cell point) { return held.has_all(level.tokens_at(point)); });
  if (level.maze().rules.one_way.empty()) return {all};

  const Zones zones(level, held);
  StagesByZone by_zone;
  for (const Cell point : all) by_zone[zones.of(point)].push_back(point);
  if (!std::ranges::all_of(level.points(), [&](Cell point) { return held.opens(level.lock_at(point)); })) {
    return StageSearch(level, zones, by_zone, held).run();
  }
  std::vector<Stage> stages;
  for (auto& [zone, stage] : by_zone) stages.push_back(std::move(stage));
  return stages;
}

}  // namespace maze::search
