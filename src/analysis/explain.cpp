// Why a maze has no path: the walls to remove, or the key, item or one-way cell that is to blame.
#include "maze/explain.hpp"

#include <algorithm>

#include "analysis/walls_to_remove.hpp"
#include "search/common/level_searches.hpp"
#include "search/errands/errands.hpp"

namespace maze::analysis {
namespace {

using detail::Cell;
using detail::CellSet;
using search::CellFloods;
using search::Exploration;
using search::Inventory;
using search::Level;

template <class Test>
std::optional<Position> first_item(const Level& level, Test test) {
  for (const Position item : level.maze().rules.items) {
    if (test(cell_at(level.grid(), item))) return item;
  }
  return std::nullopt;
}

/// An item or every goal is out of reach. Looks behind each shut door to see whether it is to blame.
void blame_what_is_shut(const Level& level, const Exploration& found, Explanation& why) {
  const Grid& grid = level.grid();
  const auto is_reached = [&](Position at) { return found.reached.contains(cell_at(grid, at)); };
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
      if ((is_goal || is_item) && !why.locked_door) why.locked_door = position_of(grid, door);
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
    const Cell cell = cell_at(level.grid(), from);
    const bool breaks_out = reached.contains(cell) && !reached.contains(cell_at(level.grid(), to));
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
      if (!why.locked_door && !held.opens(level.lock_at(cell_at(grid, to)))) why.locked_door = to;
      held.add(level.tokens_at(cell_at(grid, to)));
    });
    return;
  }
  why.stuck_at = attempt.path.last_cell();
  CellFloods floods(level);
  floods.find(cell_at(grid, *why.stuck_at), [](Cell, int) { return false; });
  why.unreachable_item = first_item(level, [&](Cell item) {
    return floods.unseen().contains(item) && !attempt.held.has_all(level.tokens_at(item));
  });
  if (!why.unreachable_item) why.unreachable_item = why.stuck_at;
}

Explanation blame_rules(const Level& level) {
  const Exploration found = search::explore(level);
  Explanation why{.reachable = found.reached.size()};
  if (!found.may_finish) {
    blame_what_is_shut(level, found, why);
    why.one_way_cell = one_way_cell_in_the_way(level, found.reached);
  } else if (!level.maze().rules.one_way.empty() && !has_path(level.maze())) {
    blame_one_way_cells(level, why);
  }
  return why;
}

}  // namespace
}  // namespace maze::analysis

namespace maze {

Explanation explain(const Maze& maze) {
  const search::Level level(maze);
  Explanation why =
      search::has_only_walls(maze) ? analysis::blame_walls(level) : analysis::blame_rules(level);
  // Every other rule reaches just what 4 does, so only 8 can get through where the maze's own does not.
  if (!why.walls.empty() && maze.moves != MoveRule::Eight && !maze.grid.has_thin_walls()) {
    Maze squeezing = maze;
    squeezing.moves = MoveRule::Eight;
    if (has_path(squeezing)) why.other_rule = MoveRule::Eight;
  }
  return why;
}

}  // namespace maze
