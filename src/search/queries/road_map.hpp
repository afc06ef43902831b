// Cheapest paths under the rule 8-no-cut or 4, on a grid that is prepared once for many queries.
#pragma once

#include <array>
#include <optional>
#include <span>
#include <vector>

#include "search/queries/frontier.hpp"
#include "search/queries/subgoals.hpp"

namespace maze::search {

/// The graph of subgoals, with the vertices that have few links taken out, so that a search skips corridors
/// and dead ends. The vertices that stay are its core.
///
/// When a vertex goes, shortcuts among its neighbours keep every cost between the other vertices as it was.
/// It keeps its own links, which now lead one way: up, to vertices that go later or that stay. So between any
/// two vertices some cheapest path climbs, crosses the core if it gets there, and descends along links that
/// the far end would climb.
class Hierarchy {
 public:
  Hierarchy(const Subgoals& subgoals, unsigned threads);

  std::size_t size() const { return numbers_.size(); }
  /// The core's vertices are those below this.
  Vertex core_size() const { return core_size_; }
  bool is_in_core(Vertex vertex) const { return vertex < core_size_; }

  Vertex vertex_of(Vertex subgoal) const { return numbers_[subgoal]; }
  Position position(Vertex vertex) const { return nodes_[vertex].at; }
  std::span<const Link> links(Vertex vertex) const {
    return {links_.data() + nodes_[vertex].first_link, nodes_[vertex].link_count};
  }

 private:
  struct Node {
    Position at;
    std::uint32_t first_link;
    std::uint32_t link_count;
  };

  std::vector<Vertex> numbers_;  // By subgoal.
  std::vector<Node> nodes_;
  std::vector<Link> links_;
  Vertex core_size_ = 0;
};

using RoadSearch = AStar<Frontier>;

/// Finds the cost of each vertex that some links lead to. Unless it `crosses_core`, it only climbs.
void spread_over(const Hierarchy& hierarchy, RoadSearch& search, std::span<const Link> first_links,
                 bool crosses_core);

/// Bounds the costs from the core to one goal.
struct Guide {
  struct Bearing {
    const Cost* from_landmark = nullptr;  ///< By vertex.
    Cost to_goal = no_path / 2;
  };
  std::array<Bearing, 4> bearings;

  Cost least_cost_from(Vertex in_core) const {
    Cost least = 0;
    for (const Bearing& bearing : bearings) {
      least = std::max(least, std::abs(bearing.from_landmark[in_core] - bearing.to_goal));
    }
    return least;
  }
};

/// Lower bounds that know of the walls. By the triangle inequality, two places are at least as far apart as
/// their costs from any landmark differ. Landmarks stand around the rim of the core, and each query is
/// steered by the few that tell its own ends apart best.
class Landmarks {
 public:
  /// The hierarchy must outlive it.
  Landmarks(const Hierarchy& hierarchy, unsigned threads);

  /// Takes a vertex near the start, and the goal's finished climb.
  Guide guide(Vertex near_start, const RoadSearch& from_goal) const;

 private:
  static constexpr int on_each_side = 4;
  static constexpr std::size_t count = std::size_t{4} * on_each_side;

  static std::vector<Vertex> around_rim(const Hierarchy& hierarchy);
  Vertex core_above(Vertex vertex) const;

  const Hierarchy& hierarchy_;
  std::array<std::vector<Cost>, count> costs_;  // By landmark, and then by vertex of the core.
};

/// What the searches on one grid share, and only read. The maze must outlive it, and have no thin walls.
struct RoadMap {
  explicit RoadMap(const Maze& maze, unsigned threads = 1)
      : metric(maze),
        subgoals(maze.grid, metric),
        hierarchy(subgoals, threads),
        landmarks(hierarchy, threads) {}

  Metric metric;
  Subgoals subgoals;
  Hierarchy hierarchy;
  Landmarks landmarks;
};

/// Each thread needs its own.
class RouteSearch {
 public:
  explicit RouteSearch(const RoadMap& map);

  /// Both ends must be open cells.
  std::optional<Distance> distance(Query query);
  std::optional<Path> path(Query query);

 private:
  struct Route {
    Cost cost = no_path;
    Vertex meeting = no_vertex;  ///< Where the two searches met, unless the goal was in sight.
  };

  Route find_route(Query query);
  std::span<const Link> legs_from(Position end);

  const RoadMap& map_;
  RoadSearch from_start_;
  RoadSearch from_goal_;
  std::vector<Link> legs_;
};

}  // namespace maze::search
