// Dijkstra's search, in which a legal step is free and a step through a wall costs that wall.
//
// Under 8-no-squeeze and 8-no-cut a diagonal step needs an open side cell, and two straight steps through
// that cell arrive at the same place. So on any grid 8-no-squeeze and 8-no-cut reach exactly what 4 reaches:
// the walls to remove are the same for all three, side cells included, and only 8 can get through where
// another rule does not.
#include "maze/explain.hpp"

#include <algorithm>
#include <map>
#include <memory>
#include <tuple>

#include "analysis/obstacles.hpp"
#include "maze/search.hpp"
#include "search/level.hpp"

namespace maze {
namespace {

struct Price {
  int walls = 0;
  int outer_walls = 0;

  bool operator<(Price other) const {
    return std::tie(walls, outer_walls) < std::tie(other.walls, other.outer_walls);
  }
};

CellSet every_cell(const Grid& grid) {
  CellSet cells(grid.padded_cells());
  for (int row = 0; row < grid.rows(); ++row) {
    for (int col = 0; col < grid.cols(); col += 64) {
      cells.insert_run(grid.cell({row, col}), ~std::uint64_t{0} >> std::max(0, col + 64 - grid.cols()));
    }
  }
  return cells;
}

class Breach {
 public:
  explicit Breach(const Maze& maze)
      : grid_(maze.grid),
        goals_(checked_goals(maze)),
        start_(grid_.cell(maze.start)),
        diagonals_(maze.moves == MoveRule::Eight && !grid_.has_thin_walls()),
        steps_(grid_, diagonals_ ? MoveRule::Eight : MoveRule::Four),
        unsettled_(grid_.has_thin_walls() ? grid_.open_cells() : every_cell(grid_)),
        unoffered_(unsettled_),
        came_by_(std::make_unique_for_overwrite<Direction[]>(grid_.padded_cells())) {}

  Explanation run() {
    const std::size_t reachable = settle({}, {start_});
    while (!goal_ && !offers_.empty()) {
      auto cheapest = offers_.extract(offers_.begin());
      settle(cheapest.key(), std::move(cheapest.mapped()));
    }
    return {.reachable = reachable, .walls = goal_ ? walls_before(*goal_) : std::vector<Spot>()};
  }

 private:
  /// Settles the cells offered at one price and all that they lead to for free, and counts them.
  std::size_t settle(Price price, std::vector<Cell> frontier) {
    const MoveSet moves = diagonals_ ? MoveSet::all() : MoveSet::straight();
    std::erase_if(frontier, [&](Cell cell) { return !unsettled_.contains(cell); });
    for (const Cell cell : frontier) mark_settled(cell);

    std::size_t count = 0;
    std::vector<Cell> behind_walls;
    for (std::vector<Cell> next; !frontier.empty(); frontier.swap(next)) {
      next.clear();
      count += frontier.size();
      for (const Cell cell : frontier) {
        if (!goal_ && goals_.contains(cell)) goal_ = cell;
        const MoveSet legal = steps_.from(cell);
        const MoveSet free = legal & steps_.into(unsettled_, cell);
        // A wall costs the same to remove from any side, so the first way found into it is the cheapest.
        const MoveSet priced = (moves - legal) & steps_.into(unoffered_, cell);
        for (const Direction move : free) mark_settled(next.emplace_back(enter(cell, move)));
        for (const Direction move : priced) unoffered_.erase(behind_walls.emplace_back(enter(cell, move)));
      }
      if (goal_ && price.walls > 0) break;  // Only the start's own region is counted to its end.
    }
    if (!goal_) offer(price, std::move(behind_walls));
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

  void offer(Price paid, std::vector<Cell> cells) {
    const auto outer = std::partition(cells.begin(), cells.end(), [&](Cell cell) { return !is_outer(cell); });
    const auto add = [&](Price price, auto first, auto last) {
      if (first == last) return;
      std::vector<Cell>& offered = offers_[price];
      offered.insert(offered.end(), first, last);
    };
    add({paid.walls + 1, paid.outer_walls}, cells.begin(), outer);
    add({paid.walls + 1, paid.outer_walls + 1}, outer, cells.end());
  }

  // A thin wall between two rooms is never part of the outer wall.
  bool is_outer(Cell cell) const {
    const Position at = grid_.position(cell);
    return !grid_.has_thin_walls() &&
           !(grid_.contains(at + Direction::NW) && grid_.contains(at + Direction::SE));
  }

  std::vector<Spot> walls_before(Cell goal) const {
    std::vector<Spot> walls;
    for (Cell cell = goal; cell != start_;) {
      const Direction move = came_by_[index(cell)];
      const Cell previous = steps_.back(cell, move);
      if (!steps_.from(previous).contains(move)) walls.push_back(wall_crossed(previous, move));
      cell = previous;
    }
    std::reverse(walls.begin(), walls.end());
    return walls;
  }

  Spot wall_crossed(Cell from, Direction move) const {
    const Position at = grid_.position(from);
    if (!grid_.has_thin_walls()) return {at + move};
    return move == Direction::E || move == Direction::S ? Spot{at, move} : Spot{at + move, opposite(move)};
  }

  const Grid& grid_;
  const CellSet goals_;
  const Cell start_;
  const bool diagonals_;
  const Steps steps_;
  CellSet unsettled_;
  CellSet unoffered_;
  std::unique_ptr<Direction[]> came_by_;
  std::map<Price, std::vector<Cell>> offers_;
  std::optional<Cell> goal_;
};

}  // namespace

Explanation explain(const Maze& maze) {
  const bool only_walls = !changes_steps(maze.rules) && !maze.rules.has_errands();
  Explanation explanation = only_walls ? Breach(maze).run() : explain_obstacles(Level(maze));
  if (!explanation.walls.empty() && maze.moves != MoveRule::Eight && !maze.grid.has_thin_walls()) {
    Maze squeezing = maze;
    squeezing.moves = MoveRule::Eight;
    if (has_path(squeezing)) explanation.other_rule = MoveRule::Eight;
  }
  return explanation;
}

}  // namespace maze
