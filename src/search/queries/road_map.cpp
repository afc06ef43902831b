// Prepares a road map: contracts the graph of subgoals, and places the landmarks.
#include "search/queries/road_map.hpp"

#include <algorithm>
#include <numeric>
#include <tuple>
#include <utility>

#include "search/common/flood.hpp"
#include "search/common/threads.hpp"

namespace maze::search {
namespace {

// These bound the work for each vertex, and the links that taking it out may add.
constexpr std::size_t most_links = 8;
constexpr std::size_t most_neighbour_links = 64;
constexpr std::size_t most_extra_links = 2;

struct Shortcut {
  Vertex from;
  Link link;
};

/// Each link of the graph must have its reverse. Time and memory are linear in its size.
class Contraction {
 public:
  explicit Contraction(Graph& graph)
      : graph_(graph), in_core_(graph.size(), true), costs_(graph.size(), out_of_reach) {}

  const std::vector<bool>& in_core() const { return in_core_; }

  // A vertex whose neighbour has just gone waits for the next round. A corridor therefore halves in each
  // round, and climbing out of it takes a few links and not one for each of its vertices.
  void take_out_all() {
    std::vector<bool> waits(graph_.size());
    std::vector<Vertex> round(graph_.size());
    std::iota(round.begin(), round.end(), Vertex{});
    for (std::vector<Vertex> next_round; !round.empty(); round = std::exchange(next_round, {})) {
      for (const Vertex vertex : round) waits[vertex] = false;
      for (const Vertex vertex : round) {
        if (waits[vertex] || !plan_shortcuts(vertex)) continue;
        take_out(vertex);
        for (const Link link : graph_[vertex]) {
          if (!waits[link.to]) next_round.push_back(link.to);
          waits[link.to] = true;
        }
      }
    }
  }

 private:
  static constexpr Cost out_of_reach = no_path / 2;

  /// Lists the shortcuts that would replace a vertex, unless they are too many or too slow to find.
  bool plan_shortcuts(Vertex vertex) {
    const std::vector<Link>& links = graph_[vertex];
    const auto is_hub = [&](Link link) { return graph_[link.to].size() > most_neighbour_links; };
    if (links.size() > most_links || std::ranges::any_of(links, is_hub)) return false;
    shortcuts_.clear();
    for (std::size_t one = links.size(); one-- > 1;) {
      const Vertex from = links[one].to;
      for (const Link link : graph_[from]) costs_[link.to] = link.cost;
      costs_[vertex] = out_of_reach;
      for (const Link other : std::span(links).first(one)) {
        const Cost cost = links[one].cost + other.cost;
        if (!has_bypass(other.to, cost)) shortcuts_.push_back({from, {other.to, cost, vertex}});
      }
      for (const Link link : graph_[from]) costs_[link.to] = out_of_reach;
      if (shortcuts_.size() > links.size() + most_extra_links) return false;
    }
    return true;
  }

  /// Whether one or two links lead there as cheaply, from the vertex whose links are in `costs_`.
  bool has_bypass(Vertex to, Cost cost) const {
    if (costs_[to] <= cost) return true;
    Cost least = no_path;
    for (const Link last : graph_[to]) least = std::min(least, costs_[last.to] + last.cost);
    return least <= cost;
  }

  void take_out(Vertex vertex) {
    in_core_[vertex] = false;
    for (const Link link : graph_[vertex]) remove_link(link.to, vertex);
    for (const auto [from, link] : shortcuts_) {
      if (remove_link(from, link.to)) remove_link(link.to, from);
      graph_[from].push_back(link);
      graph_[link.to].emplace_back(from, link.cost, vertex);
    }
  }

  bool remove_link(Vertex from, Vertex to) {
    std::vector<Link>& links = graph_[from];
    const auto found = std::ranges::find(links, to, &Link::to);
    if (found == links.end()) return false;
    *found = links.back();
    links.pop_back();
    return true;
  }

  Graph& graph_;
  std::vector<bool> in_core_;
  std::vector<Cost> costs_;  // By vertex, of the links of one neighbour at a time.
  std::vector<Shortcut> shortcuts_;
};

// For a smaller core, threads take longer to start than they save.
constexpr std::size_t core_worth_a_thread = 300;

/// The most vertices of the core that are all connected. A landmark on a small island would be wasted.
std::vector<Vertex> mainland(const Hierarchy& hierarchy) {
  std::vector<Vertex> largest;
  std::vector<bool> seen(hierarchy.core_size());
  for (Vertex first = 0; first < hierarchy.core_size(); ++first) {
    if (seen[first]) continue;
    seen[first] = true;
    std::vector<Vertex> part;
    Flood<Vertex>().run(first, [&](Vertex vertex, auto add) {
      part.push_back(vertex);
      for (const Link link : hierarchy.links(vertex)) {
        if (!seen[link.to]) add(link.to);
        seen[link.to] = true;
      }
      return false;
    });
    if (part.size() > largest.size()) largest.swap(part);
  }
  return largest;
}

}  // namespace

Hierarchy::Hierarchy(const Subgoals& subgoals, unsigned threads) {
  Graph graph = subgoals.graph(threads);
  Contraction contraction(graph);
  contraction.take_out_all();
  const std::vector<bool>& in_core = contraction.in_core();

  // A search waits mostly on memory, so the vertices are numbered afresh. The core comes first, in bands of
  // rows that are each taken a column at a time, so that neighbours on the grid are near each other in
  // memory.
  constexpr int rows_in_a_band = 16;
  std::vector<Vertex> order;
  const auto add_those = [&](bool of_core) {
    for (Vertex one = 0; one < graph.size(); ++one) {
      if (in_core[one] == of_core) order.push_back(one);
    }
  };
  add_those(true);
  core_size_ = static_cast<Vertex>(order.size());
  std::ranges::sort(order, {}, [&](Vertex subgoal) {
    const Position at = subgoals.position(subgoal);
    return std::tuple(at.row / rows_in_a_band, at.col, at.row);
  });
  add_those(false);

  numbers_.resize(order.size());
  for (Vertex vertex = 0; vertex < order.size(); ++vertex) numbers_[order[vertex]] = vertex;
  std::size_t link_count = 0;
  for (const std::vector<Link>& links : graph) link_count += links.size();
  links_.reserve(link_count);
  nodes_.reserve(order.size());
  for (const Vertex subgoal : order) {
    nodes_.push_back({subgoals.position(subgoal), static_cast<std::uint32_t>(links_.size()),
                      static_cast<std::uint32_t>(graph[subgoal].size())});
    for (const Link link : graph[subgoal]) {
      links_.emplace_back(numbers_[link.to], link.cost,
                          link.via == no_vertex ? no_vertex : numbers_[link.via]);
    }
  }
}

[[gnu::flatten]] void spread_over(const Hierarchy& hierarchy, RoadSearch& search,
                                  std::span<const Link> first_links, bool crosses_core) {
  const auto remaining = [&](Vertex vertex) {
    __builtin_prefetch(hierarchy.links(vertex).data());
    return crosses_core || !hierarchy.is_in_core(vertex) ? 0 : no_path;
  };
  search.run(
      first_links, [&](Vertex vertex) { return hierarchy.links(vertex); }, remaining,
      [](Vertex, Cost) { return Then::FollowLinks; });
}

std::vector<Vertex> Landmarks::around_rim(const Hierarchy& hierarchy) {
  const std::vector<Vertex> land = mainland(hierarchy);
  const auto [top, bottom] =
      std::ranges::minmax(land, {}, [&](Vertex one) { return hierarchy.position(one).row; });
  const auto [left, right] =
      std::ranges::minmax(land, {}, [&](Vertex one) { return hierarchy.position(one).col; });
  const Position first{hierarchy.position(top).row, hierarchy.position(left).col};
  const Position last{hierarchy.position(bottom).row, hierarchy.position(right).col};

  std::vector<Vertex> landmarks;
  for (int down = 0; down <= on_each_side; ++down) {
    for (int along = 0; along <= on_each_side; along += down % on_each_side == 0 ? 1 : on_each_side) {
      const Position wanted{first.row + (last.row - first.row) * down / on_each_side,
                            first.col + (last.col - first.col) * along / on_each_side};
      landmarks.push_back(std::ranges::min(
          land, {}, [&](Vertex one) { return octile_cost(hierarchy.position(one), wanted); }));
    }
  }
  return landmarks;
}

// Where a landmark is out of reach, its cost is left at 0. The bound is then only the cost of the goal's
// cheapest climb to the core, which any path from the core must still pay.
Landmarks::Landmarks(const Hierarchy& hierarchy, unsigned threads) : hierarchy_(hierarchy) {
  if (hierarchy.core_size() == 0) return;
  const std::vector<Vertex> landmarks = around_rim(hierarchy);
  const std::size_t shares = std::max<std::size_t>(
      std::min({std::size_t{threads}, count, hierarchy.core_size() / core_worth_a_thread}), 1);
  share_work(shares, shares, [&](std::size_t share) {
    RoadSearch search;
    search.set_size(hierarchy.core_size());
    for (std::size_t mark = share; mark < count; mark += shares) {
      const Link entry{landmarks[mark], 0};
      spread_over(hierarchy, search, {&entry, 1}, /*crosses_core=*/true);
      costs_[mark].resize(hierarchy.core_size());
      for (const Vertex vertex : search.met()) costs_[mark][vertex] = search.cost(vertex);
    }
  });
}

/// Where some climb ends in the core, or else just some vertex of it.
Vertex Landmarks::core_above(Vertex vertex) const {
  while (!hierarchy_.is_in_core(vertex)) {
    if (hierarchy_.links(vertex).empty()) return 0;
    vertex = std::ranges::min(hierarchy_.links(vertex), {}, &Link::cost).to;
  }
  return vertex;
}

Guide Landmarks::guide(Vertex near_start, const RoadSearch& from_goal) const {
  Guide guide;
  if (hierarchy_.core_size() == 0) return guide;
  const Vertex one = core_above(near_start);
  const Vertex other = core_above(from_goal.met().front());
  std::array<Cost, count> scores{};
  for (std::size_t mark = 0; mark < count; ++mark)
    scores[mark] = std::abs(costs_[mark][one] - costs_[mark][other]);

  for (Guide::Bearing& bearing : guide.bearings) {
    const auto best = static_cast<std::size_t>(std::ranges::max_element(scores) - scores.begin());
    scores[best] = -1;
    bearing.from_landmark = costs_[best].data();
  }
  for (const Vertex vertex : from_goal.met()) {
    if (!hierarchy_.is_in_core(vertex)) continue;
    for (Guide::Bearing& bearing : guide.bearings) {
      bearing.to_goal = std::min(bearing.to_goal, bearing.from_landmark[vertex] + from_goal.cost(vertex));
    }
  }
  return guide;
}

}  // namespace maze::search
