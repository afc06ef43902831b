// Why a maze has no path: the walls to remove, or the key, item or one-way cell that is to blame.
#include "maze/explain.hpp"

#include <algorithm>

#include "search/errands/errands.hpp"
#include "search/level_searches.hpp"

namespace maze::analysis {
namespace {

using detail::Cell;
using detail::CellSet;
using search::CellFloods;
using search::Exploration;
using search::Inventory;
using search::Level;

/// The same level with no wall. Under 8-no-squeeze and 8-no-cut a diagonal step needs an open side cell, and
/// two straight steps through that cell arrive at the same place. So those rules need the same walls removed
/// as 4.
Maze without_walls(const Maze& maze) {
  Maze bare = maze;
  bare.order.clear();
  bare.grid = Grid(maze.grid.rows(), maze.grid.cols());
  if (maze.moves != MoveRule::Eight || maze.grid.has_thin_walls()) bare.moves = MoveRule::Four;
  if (maze.grid.has_thin_walls()) {
    bare.grid.open_cells() = maze.grid.open_cells();
    return bare;
  }
  for (int row = 0; row < bare.grid.rows(); ++row) {
    for (int col = 0; col < bare.grid.cols(); col += 64) {
      const std::uint64_t in_row = ~std::uint64_t{} >> std::max(0, col + 64 - bare.grid.cols());
      bare.grid.open_cells().insert_run(bare.grid.cell({row, col}), in_row);
    }
  }
  return bare;
}

/// Calls `visit(Spot)` for each wall that a step has to break. Across a wrapped edge, each room has an outer
/// wall of its own.
template <class Visit>
void for_each_wall_crossed(const Grid& grid, Position from, Direction move, Position to, Visit visit) {
  if (!grid.is_open(to)) return visit(Spot{to});
  if (move == Direction::Jump) return;
  const bool wraps = to != from + move;
  const bool goes_east_or_south = move == Direction::E || move == Direction::S;
  if ((wraps || goes_east_or_south) && grid.has_wall(from, move)) visit(Spot{from, move});
  if ((wraps || !goes_east_or_south) && grid.has_wall(to, opposite(move))) visit(Spot{to, opposite(move)});
}

bool is_outer(const Grid& grid, const Spot& wall) {
  if (wall.side) return !grid.contains(wall.cell + *wall.side);
  return !grid.contains(wall.cell + Direction::NW) || !grid.contains(wall.cell + Direction::SE);
}

/// Dijkstra's search of the level without its walls, in which a step costs the walls that were in its way.
std::vector<Spot> fewest_walls(const Maze& maze, const Inventory& held) {
  const Grid& grid = maze.grid;
  const Maze bare = without_walls(maze);
  const Level level(bare, search::Prices());
  // An outer wall costs 1 more than this. The whole edge has fewer, so that only ever breaks a tie.
  const double inner_wall = 2.0 * grid.rows() + 2.0 * grid.cols() + 1;

  search::StanceSearch search(level, /*first_offer_wins=*/!grid.has_thin_walls());
  CellSet unvisited = bare.grid.open_cells();
  const auto goal = search.run(level.start(), [&](search::Stance at, double, auto offer) {
    unvisited.erase(at.cell);
    level.successors(at, unvisited, [&](search::Successor step) {
      if (!held.opens(step.lock)) return;
      step.cost = 0;
      if (grid.has_thin_walls() || !grid.open_cells().contains(step.to.cell)) {
        for_each_wall_crossed(
            grid, grid.position(at.cell), step.move, grid.position(step.to.cell),
            [&](const Spot& wall) { step.cost += inner_wall + (is_outer(grid, wall) ? 1 : 0); });
      }
      offer(step);
      if (!grid.has_thin_walls()) unvisited.erase(step.to.cell);  // A block costs the same from every side.
    });
    return level.is_goal(at.cell);
  });

  std::vector<Spot> walls;
  if (!goal) return walls;
  level.path_from(level.start().cell, search.moves_to(*goal))
      .for_each_step([&](Position from, Direction move, Position to) {
        for_each_wall_crossed(grid, from, move, to, [&](const Spot& wall) { walls.push_back(wall); });
      });
  return walls;
}

/// For a walker with these keys. Empty unless removing them lets the level be finished.
std::vector<Spot> walls_to_remove(const Maze& maze, const Inventory& held) {
  std::vector<Spot> walls = fewest_walls(maze, held);
  if (search::has_only_walls(maze)) return walls;
  Maze breached = maze;
  for (const Spot& wall : walls) {
    if (wall.side) {
      breached.grid.set_wall(wall.cell, *wall.side, false);
    } else {
      breached.grid.set_open(wall.cell);
    }
  }
  return has_path(breached) ? walls : std::vector<Spot>();
}

template <class Test>
std::optional<Position> first_item(const Level& level, Test test) {
  for (const Position item : level.maze().rules.items) {
    if (test(level.grid().cell(item))) return item;
  }
  return std::nullopt;
}

/// An item or every goal is out of reach. Looks behind each shut door to see whether it is to blame.
void blame_what_is_shut(const Level& level, const Exploration& found, Explanation& why) {
  const Grid& grid = level.grid();
  const auto is_reached = [&](Position at) { return found.reached.contains(grid.cell(at)); };
  const bool lacks_goal = !level.maze().goals.empty() && std::ranges::none_of(level.maze().goals, is_reached);
  const auto first_item_token = static_cast<search::TokenId>(level.maze().rules.locks.size());

  CellFloods floods(level);
  search::for_each_cell(found.reached, [&](Cell cell) { floods.mark(cell); });
  for (const Cell door : found.shut_doors) floods.mark(door);
  bool goal_is_behind_door = false;
  for (const Cell door : found.shut_doors) {
    floods.find(door, [&](Cell cell, int) {
      const bool is_goal = lacks_goal && level.is_goal(cell);
      const bool is_item = !level.tokens_at(cell).empty() && level.tokens_at(cell).back() >= first_item_token;
      goal_is_behind_door = goal_is_behind_door || is_goal;
      if ((is_goal || is_item) && !why.locked_door) why.locked_door = grid.position(door);
      return false;
    });
  }
  why.unreachable_item = first_item(level, [&](Cell item) { return floods.unseen().contains(item); });
  if (!why.unreachable_item) {
    why.unreachable_item = first_item(level, [&](Cell item) { return !found.reached.contains(item); });
  }
  if (lacks_goal && !goal_is_behind_door) why.walls = walls_to_remove(level.maze(), found.held);
}

/// The last one-way cell at which a path that ignores them all breaks out of what was reached.
std::optional<Position> one_way_cell_in_the_way(const Level& level, const CellSet& reached) {
  if (level.maze().rules.one_way.empty()) return std::nullopt;
  Maze two_way = level.maze();
  two_way.rules.one_way.clear();
  const std::optional<Path> path = backtrack(two_way);
  if (!path) return std::nullopt;
  std::optional<Position> last;
  path->for_each_step([&](Position from, Direction move, Position to) {
    const Cell cell = level.grid().cell(from);
    const bool breaks_out = reached.contains(cell) && !reached.contains(level.grid().cell(to));
    if (breaks_out && level.only_way_out(cell).value_or(move) != move) last = from;
  });
  return last;
}

/// Each thing can be reached, but no one path has them all. Sees how a walker with every key fares.
void blame_one_way_cells(const Level& level, Explanation& why) {
  const Grid& grid = level.grid();
  Inventory held = level.first_inventory();
  Inventory every_key = held;
  every_key.add_every_key();
  const search::Attempt attempt = search::attempt_errands(level, every_key);
  why.is_one_way_trap = true;
  if (attempt.finished) {
    attempt.path.for_each_step([&](Position, Direction, Position to) {
      if (!why.locked_door && !held.opens(level.lock_at(grid.cell(to)))) why.locked_door = to;
      held.add(level.tokens_at(grid.cell(to)));
    });
    return;
  }
  why.stuck_at = attempt.path.last_cell();
  CellFloods floods(level);
  floods.find(grid.cell(*why.stuck_at), [](Cell, int) { return false; });
  why.unreachable_item = first_item(level, [&](Cell item) {
    return floods.unseen().contains(item) && !attempt.held.has_all(level.tokens_at(item));
  });
  if (!why.unreachable_item) why.unreachable_item = why.stuck_at;
}

}  // namespace
}  // namespace maze::analysis

namespace maze {

Explanation explain(const Maze& maze) {
  const search::Level level(maze);
  const search::Exploration found = search::explore(level);
  Explanation why{.reachable = found.reached.size()};
  if (!found.may_finish) {
    analysis::blame_what_is_shut(level, found, why);
    why.one_way_cell = analysis::one_way_cell_in_the_way(level, found.reached);
  } else if (!maze.rules.one_way.empty() && !has_path(maze)) {
    analysis::blame_one_way_cells(level, why);
  }
  // Every other rule reaches just what 4 does, so only 8 can get through where the maze's own does not.
  if (!why.walls.empty() && maze.moves != MoveRule::Eight && !maze.grid.has_thin_walls()) {
    Maze squeezing = maze;
    squeezing.moves = MoveRule::Eight;
    if (has_path(squeezing)) why.other_rule = MoveRule::Eight;
  }
  return why;
}

}  // namespace maze
