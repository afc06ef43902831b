// Picks the quickest search that fits a maze.
#include "maze/search.hpp"

#include <algorithm>
#include <memory>
#include <stdexcept>

#include "maze/all_paths.hpp"
#include "search/common/level_searches.hpp"
#include "search/errands/errands.hpp"
#include "search/tuned/quick_looks.hpp"
#include "search/tuned/tuned.hpp"

namespace maze::search {
namespace {

// Some path.

/// The core's backtracking, with a level's successors in place of the move table. A frame needs no cursor to
/// go on from: each move that it has tried leads to a marked cell, so the next is the first that does not.
std::optional<Path> backtrack_in(const Level& level, Watcher* watcher) {
  const Grid& grid = level.grid();
  CellSet unmarked = open_cells(grid);
  std::vector<Direction> stack;

  Cell here = level.start().cell;
  unmarked.erase(here);
  if (watcher != nullptr) watcher->push(position_of(grid, here), std::nullopt);

  while (!level.is_goal(here)) {
    std::optional<Successor> next;
    level.successors({here}, unmarked, [&](const Successor& step) {
      if (!next) next = step;
    });
    if (next) {
      here = next->to.cell;
      unmarked.erase(here);
      stack.push_back(next->move);
      if (watcher != nullptr) watcher->push(position_of(grid, here), next->move);
    } else {
      if (watcher != nullptr) watcher->pop(position_of(grid, here));
      if (stack.empty()) return std::nullopt;
      here = level.back(here, stack.back());
      stack.pop_back();
    }
  }
  return level.path_from(level.start().cell, stack);
}

std::optional<Path> some_tour(const Level& level) {
  if (!explore(level).may_finish) return std::nullopt;
  Attempt attempt = attempt_errands(level, level.first_inventory());
  return attempt.finished ? std::optional(std::move(attempt.path)) : std::nullopt;
}

bool can_finish(const Level& level) {
  const Rules& rules = level.maze().rules;
  return rules.has_errands() && !rules.one_way.empty() ? some_tour(level).has_value()
                                                       : explore(level).may_finish;
}

// A cheapest path under rules.

std::optional<Path> path_to(const Level& level, const StanceSearch& search, std::optional<Stance> goal) {
  return goal ? std::optional(level.path_from(level.start().cell, search.moves_to(*goal))) : std::nullopt;
}

std::optional<Path> cheapest_by_dijkstra(const Level& level) {
  StanceSearch search(level);
  return path_to(level, search, search.run(level.start(), [&](Stance at, double, auto offer) {
    level.successors(at, offer);
    return level.is_goal(at.cell);
  }));
}

/// Where turns cost something a cell has eight stances, so Dijkstra's search gets two aids. A step's price
/// includes what it adds to the least cost that remains, which makes no path cheaper than another but steers
/// the search toward the goals. And a stance is dropped if turning from the best one on its cell is as cheap.
std::optional<Path> cheapest_with_turns(const Level& level) {
  const Maze& maze = level.maze();
  if (maze.goals.empty()) return std::nullopt;
  Position first = maze.goals.front();
  Position last = first;
  for (const Position goal : maze.goals) {
    first = {std::min(first.row, goal.row), std::min(first.col, goal.col)};
    last = {std::max(last.row, goal.row), std::max(last.col, goal.col)};
  }
  const LeastCost least(maze);

  // These two are written only for the cells in `offered`.
  const auto best_costs = std::make_unique_for_overwrite<double[]>(padded_size(maze.grid));
  const auto best_headings = std::make_unique_for_overwrite<Direction[]>(padded_size(maze.grid));
  CellSet offered(padded_size(maze.grid));
  const auto is_worth_offering = [&](Stance at, double cost) {
    const std::size_t cell = index(at.cell);
    if (offered.contains(at.cell) && cost >= best_costs[cell]) {
      return at.heading == no_heading ||
             cost < best_costs[cell] + level.prices().of_turn(best_headings[cell], at.heading);
    }
    offered.insert(at.cell);
    best_costs[cell] = cost;
    best_headings[cell] = at.heading;
    return true;
  };

  StanceSearch search(level);
  return path_to(level, search, search.run(level.start(), [&](Stance at, double cost, auto offer) {
    const Position here = position_of(maze.grid, at.cell);
    const double remaining = least.between(here, first, last);
    level.successors(at, [&](Successor step) {
      step.cost = std::max(0.0, step.cost + (least.between(here + step.move, first, last) - remaining));
      if (is_worth_offering(step.to, cost + step.cost)) offer(step);
    });
    return level.is_goal(at.cell);
  }));
}

/// Of the cheapest paths, the first in the maze's order of moves.
std::optional<Path> first_cheapest_path(const Maze& maze) {
  std::optional<Path> first;
  for_each_shortest_path(maze, [&](const Path& path) {
    first = path;
    return false;
  });
  return first;
}

bool cost_is_steps(const Maze& maze) { return steps_cost_the_same(maze) && !maze.rules.changes_costs(); }

std::optional<Path> cheapest_under_rules(const Level& level, bool in_order, unsigned threads) {
  // Asking first keeps the search over sets from trying them all on a level that has no path.
  if (level.maze().rules.has_errands())
    return can_finish(level) ? cheapest_tour(level, in_order) : std::nullopt;
  if (fits_buckets(level.prices())) return cheapest_by_buckets(level, threads);
  return level.prices().counts_turns() ? cheapest_with_turns(level) : cheapest_by_dijkstra(level);
}

// A cheapest path between walls alone.

/// The tiles of a narrower grid would be mostly empty, and would take several bytes a cell.
constexpr int fewest_cells_across_for_tiles = 8;

Solution cheapest_between_walls(const Maze& maze, DiagonalCost diagonal_cost, const SolveOptions& options) {
  check_ends(maze);
  if (std::optional<Path> path = beeline(maze, diagonal_cost)) return solution_of(std::move(path));
  if (std::optional<Solution> solution = solve_by_rooms(maze)) return std::move(*solution);
  if (goals_are_sealed(maze)) return {};
  const bool counts_steps = diagonal_cost == DiagonalCost::One || !has_diagonals(maze);
  const bool fits_tiles = !maze.grid.has_thin_walls() &&
                          std::min(maze.grid.rows(), maze.grid.cols()) >= fewest_cells_across_for_tiles;
  if (counts_steps && fits_tiles) return solve_by_waves(maze, options.path, options.threads);
  return solution_of(cheapest_by_two_queues(maze, diagonal_cost));
}

/// The steps, with every one priced at 1.
Solution fewest_steps_of(const Maze& maze, unsigned threads) {
  if (has_only_walls(maze))
    return cheapest_between_walls(maze, DiagonalCost::One, {.path = false, .threads = threads});
  return solution_of(cheapest_under_rules(Level(maze, Prices()), /*in_order=*/false, threads));
}

Solution cheapest(const Maze& maze, const SolveOptions& options) {
  if (!options.path && cost_is_steps(maze)) return {fewest_steps_of(maze, options.threads).steps};
  // Where each step costs 1, buckets are a plain queue, and meet the first path in the order first.
  if (!maze.order.empty() && !maze.rules.has_errands() && !cost_is_steps(maze)) {
    return solution_of(first_cheapest_path(maze));
  }
  if (maze.rules.any() || !maze.order.empty())
    return solution_of(cheapest_under_rules(Level(maze), !maze.order.empty(), options.threads));
  return cheapest_between_walls(maze, maze.diagonal_cost, {.threads = options.threads});
}

}  // namespace
}  // namespace maze::search

namespace maze {

std::optional<Path> backtrack(const Maze& maze) {
  if (maze.rules.has_errands()) return search::some_tour(search::Level(maze));
  if (!search::has_only_walls(maze)) return search::backtrack_in(search::Level(maze), nullptr);
  if (search::goals_are_sealed(maze)) return std::nullopt;
  return backtrack(maze.grid, maze.start, maze.goals, {maze.moves, maze.order});
}

std::optional<Path> backtrack(const Maze& maze, Watcher& watcher) {
  if (maze.rules.has_errands()) throw std::invalid_argument("backtracking cannot fetch keys or items");
  if (!search::has_only_walls(maze)) return search::backtrack_in(search::Level(maze), &watcher);
  return backtrack(maze.grid, maze.start, maze.goals, {maze.moves, maze.order, &watcher});
}

std::optional<Path> shortest_path(const Maze& maze) { return search::cheapest(maze, {}).path; }

std::optional<std::size_t> fewest_steps(const Maze& maze) { return search::fewest_steps_of(maze, 1).steps; }

bool has_path(const Maze& maze) {
  return search::has_only_walls(maze) ? fewest_steps(maze).has_value()
                                      : search::can_finish(search::Level(maze));
}

Solution solve(const Maze& maze, const SolveOptions& options) {
  if (options.shortest) return search::cheapest(maze, options);
  if (!options.path && !options.steps && maze.rules.has_errands()) {
    return has_path(maze) ? Solution{.steps = 0} : Solution{};
  }
  return solution_of(backtrack(maze));
}

}  // namespace maze
