// The goal climbs the hierarchy as far as the core. The start climbs too and then crosses the core by A*,
// until no path that it has yet to try could beat the best one that meets the goal's climb.
#include <algorithm>
#include <cstdlib>

#include "search/queries/road_map.hpp"
#include "search/tuned/quick_looks.hpp"

namespace maze::search {
namespace {

/// Writes the moves of one leg at `out`, and returns their end. The diagonal ones must be at the end from
/// which the leg is in sight.
Direction* write_leg(const Metric& metric, Position from, Position to, bool diagonals_first, Direction* out) {
  using enum Direction;
  const int rows = std::abs(to.row - from.row);
  const int cols = std::abs(to.col - from.col);
  const Direction upright = to.row > from.row ? S : N;
  const Direction level = to.col > from.col ? E : W;
  const Direction diagonal = upright == S ? (level == E ? SE : SW) : (level == E ? NE : NW);
  const Direction straight = rows > cols ? upright : level;

  if (!diagonals_first) out = std::fill_n(out, std::abs(rows - cols), straight);
  for (int left = std::min(rows, cols); left > 0; --left) {
    if (!metric.has_diagonals()) *out++ = level;
    *out++ = metric.has_diagonals() ? diagonal : upright;
  }
  return diagonals_first ? std::fill_n(out, std::abs(rows - cols), straight) : out;
}

/// The same for the moves from a vertex that a search met back to `end`, the cell that it started from. A
/// vertex that was taken out of the graph kept its links, so the two halves of a shortcut are among those of
/// the vertex that it passes. Either may be a shortcut in turn.
Direction* write_way_back(const RoadMap& map, const RoadSearch& search, Vertex vertex, Position end,
                          Direction* out) {
  const auto link_of = [&](Vertex passed, Vertex to) {
    return *std::ranges::find(map.hierarchy.links(passed), to, &Link::to);
  };
  std::vector<Link> ahead;  // The next is last.
  while (search.came_by(vertex).from != no_vertex) {
    ahead.emplace_back(search.came_by(vertex).from, 0, search.came_by(vertex).via);
    while (!ahead.empty()) {
      Link next = ahead.back();
      ahead.pop_back();
      for (; next.via != no_vertex; next = {next.via, 0, link_of(next.via, vertex).via}) {
        ahead.push_back(link_of(next.via, next.to));
      }
      const Position from = map.hierarchy.position(vertex);
      const Position to = map.hierarchy.position(next.to);
      out = write_leg(map.metric, from, to, from < to, out);
      vertex = next.to;
    }
  }
  return write_leg(map.metric, map.hierarchy.position(vertex), end, false, out);
}

}  // namespace

RouteSearch::RouteSearch(const RoadMap& map) : map_(map) {
  from_start_.set_size(map.hierarchy.size());
  from_goal_.set_size(map.hierarchy.size());
}

std::optional<Distance> RouteSearch::distance(Query query) {
  const Cost cost = find_route(query).cost;
  return cost == no_path ? std::nullopt : std::optional(map_.metric.distance(cost));
}

std::optional<Path> RouteSearch::path(Query query) {
  const Route route = find_route(query);
  if (route.cost == no_path) return std::nullopt;
  Path path{query.start, std::vector<Direction>(map_.metric.distance(route.cost).steps)};
  if (route.meeting == no_vertex) {
    write_leg(map_.metric, query.start, query.goal, true, path.moves.data());
    return path;
  }
  // Both searches lead from the meeting back to their own end, so the start's half is then turned round.
  Direction* const middle = write_way_back(map_, from_start_, route.meeting, query.start, path.moves.data());
  turn_round({path.moves.data(), middle});
  write_way_back(map_, from_goal_, route.meeting, query.goal, middle);
  return path;
}

/// They last until the next call.
std::span<const Link> RouteSearch::legs_from(Position end) {
  map_.subgoals.join(end, legs_);
  for (Link& leg : legs_) leg.to = map_.hierarchy.vertex_of(leg.to);
  return legs_;
}

RouteSearch::Route RouteSearch::find_route(Query query) {
  const Position goal = query.goal;
  if (map_.subgoals.is_in_sight(query.start, goal)) return {map_.metric.between(query.start, goal)};
  spread_over(map_.hierarchy, from_goal_, legs_from(goal), /*crosses_core=*/false);
  const std::span<const Link> legs = legs_from(query.start);
  if (legs.empty() || from_goal_.met().empty()) return {};
  const Guide guide = map_.landmarks.guide(legs.front().to, from_goal_);
  const auto remaining = [&](Vertex vertex) {
    __builtin_prefetch(map_.hierarchy.links(vertex).data());
    const Cost octile = map_.metric.between(map_.hierarchy.position(vertex), goal);
    if (!map_.hierarchy.is_in_core(vertex)) return octile;
    return std::max(octile, guide.least_cost_from(vertex));
  };

  Route best;
  const auto links_of = [&](Vertex vertex) { return map_.hierarchy.links(vertex); };
  from_start_.run(legs, links_of, remaining, [&](Vertex vertex, Cost estimate) {
    if (from_goal_.cost(vertex) < best.cost - from_start_.cost(vertex)) {
      best = {from_start_.cost(vertex) + from_goal_.cost(vertex), vertex};
    }
    if (estimate < best.cost) return Then::FollowLinks;
    // The queue sorts only to within its grain, so a slightly lower estimate may still be waiting.
    return estimate - Frontier::grain < best.cost ? Then::Skip : Then::Stop;
  });
  return best;
}

}  // namespace maze::search
