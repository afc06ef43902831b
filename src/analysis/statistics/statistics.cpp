#include "maze/statistics.hpp"

#include "analysis/floods.hpp"
#include "analysis/statistics/counts.hpp"
#include "analysis/statistics/disjoint_sets.hpp"
#include "search/level.hpp"

namespace maze {
namespace {

struct Connections {
  LinkCounts counts;
  std::size_t regions = 0;
};

/// A cell at a time, for rules that add steps or take them away.
Connections connections_under_rules(const Maze& maze) {
  const Level level(maze);
  DisjointSets cells(maze.grid.padded_cells());
  const auto root = [&](Cell cell) { return cells.root(static_cast<std::uint32_t>(cell)); };
  Connections found;
  std::size_t half_links = 0;
  for (Cell cell{}; index(cell) < maze.grid.padded_cells(); cell = cell + 1) {
    if (!maze.grid.open_cells().contains(cell)) continue;
    int ways_out = 0;
    ++found.regions;
    level.successors({cell}, [&](const Successor& step) {
      ++ways_out;
      const Direction back = opposite(step.move);
      half_links += level.only_way_out(step.to.cell).value_or(back) == back ? 1U : 2U;
      found.regions -= cells.join(root(cell), root(step.to.cell)) ? 1U : 0U;
    });
    found.counts.dead_ends += ways_out == 1 ? 1U : 0U;
    found.counts.junctions += ways_out >= 3 ? 1U : 0U;
  }
  found.counts.links = half_links / 2;
  return found;
}

Connections connections_of(const Maze& maze) {
  const std::optional<Cell> first_open = first_member(maze.grid.open_cells());
  if (!changes_steps(maze.rules) || !first_open) return {count_links(maze), count_regions(maze)};
  if (maze.has_ends()) return connections_under_rules(maze);
  Maze with_start = maze;
  with_start.start = maze.grid.position(*first_open);
  return connections_under_rules(with_start);
}

}  // namespace

Statistics measure(const Maze& maze) {
  const auto [counts, regions] = connections_of(maze);
  const std::size_t open = maze.grid.open_cells().size();
  Statistics result{maze.grid.rows(),
                    maze.grid.cols(),
                    open,
                    regions,
                    counts.dead_ends,
                    counts.junctions,
                    counts.links + regions - open};
  if (maze.has_ends()) result.shortest_steps = fewest_steps(maze);
  if (!result.shortest_steps) return result;
  const bool has_one_path = result.loops == 0 && maze.goals.size() == 1 && !maze.rules.has_errands();
  result.backtrack_steps = has_one_path ? result.shortest_steps : backtrack(maze).value().steps();
  return result;
}

}  // namespace maze
