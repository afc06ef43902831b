#include "analysis/walls_to_remove.hpp"

#include <algorithm>
#include <map>
#include <memory>
#include <utility>

#include "search/common/level_searches.hpp"

namespace maze::analysis {
namespace {

using core::MoveSet;
using detail::Cell;
using detail::CellSet;
using search::Inventory;
using search::Level;

/// Under 8-no-squeeze and 8-no-cut a diagonal step needs an open side cell, and two straight steps through
/// that cell arrive at the same place. So those rules need the same walls removed as 4.
MoveRule moves_that_matter(const Maze& maze) {
  return maze.moves == MoveRule::Eight && !maze.grid.has_thin_walls() ? MoveRule::Eight : MoveRule::Four;
}

/// Among thin walls a closed cell is no wall, and stays closed.
CellSet open_without_walls(const Grid& grid) {
  if (grid.has_thin_walls()) return open_cells(grid);
  CellSet cells(padded_size(grid));
  for (int row = 0; row < grid.rows(); ++row) {
    for (int col = 0; col < grid.cols(); col += 64) {
      cells.insert_run(cell_at(grid, {row, col}), ~std::uint64_t{} >> std::max(0, col + 64 - grid.cols()));
    }
  }
  return cells;
}

Maze without_walls(const Maze& maze) {
  Maze bare = maze;
  bare.order.clear();
  bare.grid = Grid(maze.grid.rows(), maze.grid.cols());
  bare.moves = moves_that_matter(maze);
  open_cells(bare.grid) = open_without_walls(maze.grid);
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

std::vector<Spot> walls_crossed(const Grid& grid, const Path& path) {
  std::vector<Spot> walls;
  path.for_each_step([&](Position from, Direction move, Position to) {
    for_each_wall_crossed(grid, from, move, to, [&](const Spot& wall) { walls.push_back(wall); });
  });
  return walls;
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
  CellSet unvisited = open_cells(bare.grid);
  const auto goal = search.run(level.start(), [&](search::Stance at, double, auto offer) {
    unvisited.erase(at.cell);
    level.successors(at, unvisited, [&](search::Successor step) {
      if (!held.opens(step.lock)) return;
      step.cost = 0;
      if (grid.has_thin_walls() || !open_cells(grid).contains(step.to.cell)) {
        for_each_wall_crossed(
            grid, position_of(grid, at.cell), step.move, position_of(grid, step.to.cell),
            [&](const Spot& wall) { step.cost += inner_wall + (is_outer(grid, wall) ? 1 : 0); });
      }
      offer(step);
      if (!grid.has_thin_walls()) unvisited.erase(step.to.cell);  // A block costs the same from every side.
    });
    return level.is_goal(at.cell);
  });

  if (!goal) return {};
  return walls_crossed(grid, level.path_from(level.start().cell, search.moves_to(*goal)));
}

/// The same search, tuned for a level with only walls. Nearly every step is free, so it floods all that one
/// price reaches, and keeps the cells behind walls in a plain list for each price. The general search would
/// queue every cell with its cost, in about three times the time and the memory.
class FloodsByPrice {
 public:
  explicit FloodsByPrice(const Level& level)
      : level_(level),
        grid_(level.grid()),
        steps_(grid_, moves_that_matter(level.maze())),
        moves_(moves_that_matter(level.maze()) == MoveRule::Eight ? MoveSet::all() : MoveSet::straight()),
        unsettled_(open_without_walls(grid_)),
        unoffered_(unsettled_),
        came_by_(std::make_unique_for_overwrite<Direction[]>(padded_size(grid_))) {}

  Explanation run() {
    const Cell start = level_.start().cell;
    const std::size_t reachable = settle({}, {start});
    while (!goal_ && !offers_.empty() && !level_.maze().goals.empty()) {
      auto cheapest = offers_.extract(offers_.begin());
      settle(cheapest.key(), std::move(cheapest.mapped()));
    }
    if (!goal_) return {.reachable = reachable};
    const auto moves = level_.retrace(start, *goal_, [&](Cell cell) { return came_by_[index(cell)]; });
    return {.reachable = reachable, .walls = walls_crossed(grid_, level_.path_from(start, moves))};
  }

 private:
  /// All the walls removed, and then the outer ones among them.
  using Price = std::pair<int, int>;

  /// Settles the cells offered at one price and all that they lead to for free, and counts them.
  std::size_t settle(Price price, std::vector<Cell> offered) {
    std::erase_if(offered, [&](Cell cell) { return !unsettled_.contains(cell); });
    for (const Cell cell : offered) mark_settled(cell);

    std::size_t count = 0;
    std::vector<Cell> behind_walls;
    search::Flood<Cell>().run_from_all(std::move(offered), [&](Cell cell, auto add) {
      ++count;
      if (!goal_ && level_.is_goal(cell)) goal_ = cell;
      const MoveSet legal = steps_.from(cell);
      const MoveSet free = legal & steps_.into(unsettled_, cell);
      // A wall costs the same to remove from any side, so the first way found into it is the cheapest.
      const MoveSet priced = (moves_ - legal) & steps_.into(unoffered_, cell);
      for (const Direction move : free) {
        const Cell next = enter(cell, move);
        mark_settled(next);
        add(next);
      }
      for (const Direction move : priced) unoffered_.erase(behind_walls.emplace_back(enter(cell, move)));
      return goal_ && price.first > 0;  // Only the start's own region is counted to its end.
    });
    if (!goal_) offer(price, behind_walls);
    return count;
  }

  void mark_settled(Cell cell) {
    unsettled_.erase(cell);
    unoffered_.erase(cell);
  }

  Cell enter(Cell from, Direction move) {
    const Cell cell = steps_.to(from, move);
    came_by_[index(cell)] = move;
    return cell;
  }

  void offer(Price paid, std::vector<Cell>& cells) {
    const auto first_outer = std::partition(cells.begin(), cells.end(), [&](Cell cell) {
      return grid_.has_thin_walls() || !is_outer(grid_, {position_of(grid_, cell)});
    });
    const auto add = [&](Price price, auto first, auto last) {
      if (first == last) return;
      std::vector<Cell>& offered = offers_[price];
      offered.insert(offered.end(), first, last);
    };
    add({paid.first + 1, paid.second}, cells.begin(), first_outer);
    add({paid.first + 1, paid.second + 1}, first_outer, cells.end());
  }

  const Level& level_;
  const Grid& grid_;
  const core::Steps steps_;
  const MoveSet moves_;
  CellSet unsettled_;
  CellSet unoffered_;
  std::unique_ptr<Direction[]> came_by_;  // Written only for cells that are entered.
  std::map<Price, std::vector<Cell>> offers_;
  std::optional<Cell> goal_;
};

}  // namespace

Explanation blame_walls(const Level& level) { return FloodsByPrice(level).run(); }

std::vector<Spot> walls_to_remove(const Maze& maze, const Inventory& held) {
  std::vector<Spot> walls = fewest_walls(maze, held);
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

}  // namespace maze::analysis
