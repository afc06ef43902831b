#include "search/common/states.hpp"

#include <algorithm>
#include <functional>

#include "search/common/level_searches.hpp"

namespace maze::search {
namespace {

/// Looking a state up takes far longer than storing it, and most are looked up many times. So that a hopeless
/// search ends within seconds, it is allowed one look-up for this many states of the limit.
constexpr std::size_t states_for_each_look_up = 3;

/// A* whose links are single steps.
class CellByCell {
 public:
  /// Without a goal, it seeks to finish the level.
  CellByCell(const Level& level, Stance start, Inventory held, std::optional<Cell> goal,
             std::size_t max_states)
      : level_(level),
        start_(start),
        goal_(goal),
        held_(std::move(held)),
        after_(held_),
        states_(held_, StanceNumbers(level).count(padded_size(level.grid())), max_states) {}

  NearbyResult run(std::size_t budget, const std::function<double(Cell)>& least_from) {
    const bool is_ordered = !level_.maze().order.empty();
    const StateAStar::Link first{states_.number_of(start_, held_), 0};
    search_.set_size(1);
    std::optional<Vertex> last;
    bool gave_up = false;
    search_.run(
        {&first, 1}, [&](Vertex state) { return links_of(state); },
        [&](Vertex state) { return least_from(states_.stance(state).cell); },
        [&](Vertex state, double estimate) {
          if (last && !level_.prices().is_at_most(estimate, search_.cost(*last))) return Then::Stop;
          gave_up = budget-- == 0;
          if (gave_up) return Then::Stop;
          if (!is_finished(state)) return Then::FollowLinks;
          last = last.value_or(state);
          return is_ordered ? Then::Skip : Then::Stop;  // To pick among the cheapest paths, price them all.
        });
    if (gave_up || !last) return {.decided = !gave_up};
    return {true,
            level_.path_from(start_.cell, is_ordered ? first_moves(search_.cost(*last)) : moves_to(*last))};
  }

 private:
  bool is_finished(Vertex state) {
    const Cell cell = states_.stance(state).cell;
    states_.load(state, held_);
    return goal_ ? cell == *goal_ : level_.is_finished(cell, held_);
  }

  /// They last until the next call.
  std::span<const StateAStar::Link> links_of(Vertex state) {
    states_.load(state, held_);
    links_.clear();
    level_.successors(states_.stance(state), [&](const Successor& step) {
      if (!held_.opens(step.lock)) return;
      after_ = held_;
      after_.add(level_.tokens_at(step.to.cell));
      links_.emplace_back(states_.number_of(step.to, after_), step.cost, number(step.move));
    });
    search_.set_size(states_.size());
    return links_;
  }

  std::vector<Direction> moves_to(Vertex state) const {
    std::vector<Direction> moves;
    for (Hop hop = search_.came_by(state); hop.from != no_vertex; hop = search_.came_by(hop.from)) {
      moves.push_back(static_cast<Direction>(hop.via));
    }
    return {moves.rbegin(), moves.rend()};
  }

  /// Backtracks over the steps that reach their state as cheaply as it can be reached.
  std::vector<Direction> first_moves(double cheapest) {
    const Prices& prices = level_.prices();
    std::vector<bool> marked(states_.size());
    std::vector<Vertex> stack{0};
    std::vector<Direction> moves;
    for (marked[0] = true; !is_finished(stack.back());) {
      const double so_far = search_.cost(stack.back());
      const std::span<const StateAStar::Link> links = links_of(stack.back());
      const auto next = std::find_if(links.begin(), links.end(), [&](const StateAStar::Link& link) {
        return link.to < marked.size() && !marked[link.to] &&
               prices.is_at_most(search_.cost(link.to), cheapest) &&
               prices.is_at_most(so_far + link.cost, search_.cost(link.to));
      });
      if (next == links.end()) {
        stack.pop_back();
        moves.pop_back();
      } else {
        marked[stack.emplace_back(next->to)] = true;
        moves.push_back(static_cast<Direction>(next->via));
      }
    }
    return moves;
  }

  const Level& level_;
  Stance start_;
  std::optional<Cell> goal_;
  Inventory held_;   // In the state at hand.
  Inventory after_;  // In its successor. A member, so that a step allocates nothing.
  StateTable states_;
  StateAStar search_;
  std::vector<StateAStar::Link> links_;
};

}  // namespace

StateTable::StateTable(const Inventory& any, std::size_t places, std::size_t max_states)
    : width_(1 + any.words().size()),
      max_states_(std::min<std::size_t>(max_states, no_vertex)),
      // A limit below the default is there to save memory, so it does not shorten the time.
      work_left_(fits(any, places, max_states)
                     ? SIZE_MAX
                     : std::max(max_states, default_max_states) / states_for_each_look_up),
      slots_(64, no_vertex) {}

bool StateTable::fits(const Inventory& any, std::size_t places, std::size_t max_states) {
  return any.tokens() < 64 && places <= max_states >> any.tokens();
}

Vertex StateTable::number_of(std::uint64_t place, const Inventory& held) {
  const std::size_t words = std::max<std::size_t>(held.words().size(), 1);
  charge(words);
  Vertex& slot = slot_for(place, held.words());
  if (slot != no_vertex) return slot;
  if ((count_ + std::size_t{1}) * words > max_states_) throw TooManyStates(max_states_);
  slot = count_++;
  keys_.push_back(place);
  keys_.insert(keys_.end(), held.words().begin(), held.words().end());
  if (count_ > slots_.size() / 2) {
    slots_.assign(slots_.size() * 2, no_vertex);
    for (Vertex state = 0; state < count_; ++state)
      slot_for(key(state).front(), key(state).subspan(1)) = state;
  }
  return count_ - 1;
}

void StateTable::charge(std::size_t look_ups) {
  if (look_ups > work_left_) throw TooManyStates(max_states_);
  work_left_ -= look_ups;
}

Vertex& StateTable::slot_for(std::uint64_t place, std::span<const std::uint64_t> words) {
  const auto scrambled = [](std::uint64_t bits) {
    bits = (bits ^ bits >> 32U) * 0x9E3779B97F4A7C15;  // The golden ratio's bits, as in Fibonacci hashing.
    return bits ^ bits >> 32U;
  };
  std::uint64_t hash = scrambled(place);
  for (const std::uint64_t word : words) hash = scrambled(hash ^ word);
  for (;; ++hash) {
    Vertex& slot = slots_[hash & (slots_.size() - 1)];
    if (slot == no_vertex || (this->place(slot) == place && std::ranges::equal(key(slot).subspan(1), words)))
      return slot;
  }
}

std::optional<Path> cheapest_cell_by_cell(const Level& level) {
  CellByCell search(level, level.start(), level.first_inventory(), std::nullopt,
                    level.maze().rules.max_states);
  return search.run(SIZE_MAX, [](Cell) { return 0.0; }).path;
}

NearbyResult search_nearby(const Level& level, const LeastCost& least, Position start, Position goal,
                           std::size_t budget) {
  const Grid& grid = level.grid();
  Inventory held(level.maze().rules.locks.size(), 0);
  held.add(level.tokens_at(cell_at(grid, start)));
  CellByCell search(level, {cell_at(grid, start), level.prices().first_heading()}, held, cell_at(grid, goal),
                    SIZE_MAX);
  return search.run(budget, [&](Cell cell) { return least.between(position_of(grid, cell), goal, goal); });
}

}  // namespace maze::search

namespace maze {

TooManyStates::TooManyStates(std::size_t limit)
    : std::runtime_error("the search over sets of keys and items needs more states than the " +
                         std::to_string(limit) + " that --max-states allows") {}

}  // namespace maze
