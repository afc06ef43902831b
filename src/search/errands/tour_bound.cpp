// The rest of a tour goes to a first stop, passes through all the others, and goes on to the end. The middle
// part spans the stops, so it costs no less than their minimum spanning tree.
//
// A tree is often much cheaper than any path, since it may fork. Held and Karp's remedy is to charge a toll
// for each link at a stop, and refund it twice. A path has two links at each stop and pays nothing, so the
// bound holds for any tolls. Raising them where the tree forks makes it nearly exact.
#include "search/errands/tour_bound.hpp"

#include <algorithm>
#include <limits>

#include "search/common/dijkstra.hpp"
#include "search/common/flood.hpp"

namespace maze::search {
namespace {

constexpr double never = std::numeric_limits<double>::infinity();

/// The legs between points, with no regard to headings. The end of the tour is one more point, the last.
class PointGraph {
 public:
  PointGraph(const Level& level, const LegsFrom& legs_from) : level_(level), out_(end() + 1), in_(end() + 1) {
    for (std::size_t point = 0; point < end(); ++point) {
      const Cell cell = level.points()[point];
      if (level.maze().goals.empty() || level.is_goal(cell)) link(point, end(), 0);
      for (const Leg& leg : legs_from(cell))
        link(point, level.point_at(leg.to.cell).value_or(end()), leg.cost);
    }
  }

  std::size_t end() const { return level_.points().size(); }

  /// From each point, with all the doors open.
  std::vector<double> costs_to(std::size_t target) const {
    std::vector<double> costs(in_.size(), never);
    Dijkstra(in_.size(), false).run(target, [&](std::size_t point, double cost, auto offer) {
      costs[point] = cost;
      for (const Arc& arc : in_[point]) offer(arc.other, arc.cost, 0);
      return false;
    });
    return costs;
  }

  /// Whether a lock's doors stand between the start and an item, or all the goals.
  bool must_open(TokenId lock) const {
    Inventory found = level_.first_inventory();
    std::vector<bool> seen(out_.size());
    const auto is_door = [&](std::size_t point) {
      return point != end() && level_.lock_at(level_.points()[point]) == lock;
    };
    seen[0] = true;
    Flood<std::size_t>().run(0, [&](std::size_t point, auto add) {
      if (point != end()) found.add(level_.tokens_at(level_.points()[point]));
      for (const Arc& arc : out_[point]) {
        if (seen[arc.other] || is_door(arc.other)) continue;
        seen[arc.other] = true;
        add(arc.other);
      }
      return false;
    });
    return found.items_left() > 0 || !seen[end()];
  }

 private:
  struct Arc {
    std::size_t other;
    double cost;
  };

  void link(std::size_t from, std::size_t to, double cost) {
    out_[from].push_back({to, cost});
    in_[to].push_back({from, cost});
  }

  const Level& level_;
  std::vector<std::vector<Arc>> out_;
  std::vector<std::vector<Arc>> in_;
};

}  // namespace

TourBound::TourBound(const Level& level, const LegsFrom& legs_from) {
  const Inventory held = level.first_inventory();
  const std::vector<Lock>& locks = level.maze().rules.locks;
  if (held.items_left() > most_stops || locks.size() > most_stops) return;
  const PointGraph graph(level, legs_from);
  const auto is_needed = [&](TokenId token) {
    return token >= locks.size() || (locks[token].keys.size() == 1 && graph.must_open(token));
  };
  for (std::size_t point = 1; point < graph.end(); ++point) {
    const std::span<const TokenId> tokens = level.tokens_at(level.points()[point]);
    const auto needed = std::find_if(tokens.rbegin(), tokens.rend(), is_needed);
    if (needed != tokens.rend()) stops_.push_back({point, *needed, graph.costs_to(point)});
  }
  cost_to_end_ = graph.costs_to(graph.end());
  if (!stops_.empty()) settle_tolls(held);
}

double TourBound::between(const Stop& one, const Stop& other) {
  return std::min(one.cost_from[other.point], other.cost_from[one.point]) + one.toll + other.toll;
}

// Prim's algorithm. The first `spanned` of the stops that are left are in the tree.
void TourBound::prepare(const Inventory& held) {
  left_.clear();
  after_first_stop_ = 0;
  for (Stop& stop : stops_) {
    if (held.has(stop.token)) continue;
    left_.push_back(&stop);
    stop.degree = 0;
    after_first_stop_ -= 2 * stop.toll;
  }
  if (left_.empty()) return;

  struct Join {
    double cost = never;
    Stop* to = nullptr;
  };
  std::vector<Join> joins(left_.size());
  for (std::size_t spanned = 1; spanned < left_.size(); ++spanned) {
    Stop* const newest = left_[spanned - 1];
    std::size_t best = spanned;
    for (std::size_t other = spanned; other < left_.size(); ++other) {
      const double cost = between(*newest, *left_[other]);
      if (cost <= joins[other].cost) joins[other] = {cost, newest};
      if (joins[other].cost < joins[best].cost) best = other;
    }
    after_first_stop_ += joins[best].cost;
    ++left_[best]->degree;
    ++joins[best].to->degree;
    std::swap(left_[spanned], left_[best]);
    std::swap(joins[spanned], joins[best]);
  }
  const auto leaving = [&](const Stop* stop) { return cost_to_end_[stop->point] + stop->toll; };
  Stop* const last = *std::ranges::min_element(left_, {}, leaving);
  ++last->degree;
  after_first_stop_ += leaving(last);
}

TourBound::Stop* TourBound::cheapest_first_stop(std::size_t point) const {
  Stop* cheapest = left_.front();
  for (Stop* const stop : left_) {
    if (stop->point == point) return stop;
    if (stop->cost_from[point] + stop->toll < cheapest->cost_from[point] + cheapest->toll) cheapest = stop;
  }
  return cheapest;
}

double TourBound::from(std::size_t point) const {
  if (cost_to_end_.empty()) return 0;
  double bound = cost_to_end_[point];
  if (left_.empty()) return bound;
  for (const Stop* stop : left_) bound = std::max(bound, stop->cost_from[point] + cost_to_end_[stop->point]);
  const Stop* first = cheapest_first_stop(point);
  return std::max(bound, first->cost_from[point] + first->toll + after_first_stop_);
}

// Nudges each toll toward giving its stop two links, by less and less, and keeps the tolls that did best.
void TourBound::settle_tolls(const Inventory& held) {
  constexpr int rounds = 500;
  constexpr double cooling = 0.985;
  std::vector<double> best_tolls(stops_.size());
  double best = 0;
  double nudge = 0;
  for (int round = 0; round < rounds; ++round, nudge *= cooling) {
    prepare(held);
    if (left_.empty()) return;
    Stop* const first = cheapest_first_stop(0);
    ++first->degree;
    const double bound = first->cost_from[0] + first->toll + after_first_stop_;
    if (round == 0) nudge = bound / static_cast<double>(2 * stops_.size());
    if (bound > best) {
      best = bound;
      std::ranges::transform(stops_, best_tolls.begin(), &Stop::toll);
    }
    for (Stop* const stop : left_) stop->toll += nudge * (stop->degree - 2);
  }
  for (std::size_t stop = 0; stop < stops_.size(); ++stop) stops_[stop].toll = best_tolls[stop];
}

}  // namespace maze::search
