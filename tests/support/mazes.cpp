#include "support/mazes.hpp"

#include <algorithm>
#include <cmath>
#include <set>

namespace maze {

std::ostream& operator<<(std::ostream& out, Position at) { return out << at.row << ',' << at.col; }

}  // namespace maze

namespace maze::test {
namespace {

bool is_goal(const Maze& maze, Position at) { return std::ranges::count(maze.goals, at) > 0; }

}  // namespace

int between(Random& random, int low, int high) {
  return low + static_cast<int>(random() % static_cast<unsigned>(high - low + 1));
}

Maze sketch(const std::vector<std::string_view>& rows, MoveRule moves) {
  Maze maze{.grid = Grid(static_cast<int>(rows.size()), static_cast<int>(rows[0].size())), .moves = moves};
  Position at;
  for (const std::string_view row : rows) {
    for (const char symbol : row) {
      maze.grid.set_open(at, symbol != '#');
      if (symbol == 'S') maze.start = at;
      if (symbol == 'E') maze.goals.push_back(at);
      ++at.col;
    }
    at = {at.row + 1, 0};
  }
  return maze;
}

Maze random_maze(Random& random, int rows, int cols, WallStyle style) {
  Maze maze{Grid(rows, cols, style)};
  const bool thin = style == WallStyle::Thin;
  const int density = between(random, 0, 55);
  const auto is_wall = [&] { return between(random, 0, 99) < density; };
  for (int row = 0; row < rows; ++row) {
    for (int col = 0; col < cols; ++col) {
      maze.grid.set_open({row, col}, thin || !is_wall());
      if (!thin) continue;
      for (const Direction side : {Direction::E, Direction::S, Direction::W, Direction::N}) {
        maze.grid.set_wall({row, col}, side, is_wall());
      }
    }
  }
  const auto random_end = [&] {
    const Position at{between(random, 0, rows - 1), between(random, 0, cols - 1)};
    maze.grid.set_open(at);
    return at;
  };
  maze.start = random_end();
  for (int left = std::max(1, between(random, -1, 3)); left > 0; --left) {
    if (const Position goal = random_end(); !is_goal(maze, goal)) maze.goals.push_back(goal);
  }
  maze.moves = thin ? MoveRule::Four : static_cast<MoveRule>(between(random, 0, 3));
  maze.diagonal_cost = static_cast<DiagonalCost>(between(random, 0, 1));
  return maze;
}

Maze random_maze(Random& random, int side) {
  const int rows = between(random, 1, side);
  const int cols = between(random, 1, side);
  return random_maze(random, rows, cols, between(random, 0, 4) == 0 ? WallStyle::Thin : WallStyle::Blocks);
}

bool naive_is_legal(const Maze& maze, Position from, Direction direction) {
  const Position to = from + direction;
  if (!maze.grid.is_open(to)) return false;
  if (!is_diagonal(direction)) return !maze.grid.has_wall(from, direction);
  const bool one_side = maze.grid.is_open({from.row, to.col});
  const bool other_side = maze.grid.is_open({to.row, from.col});
  switch (maze.moves) {
    case MoveRule::Eight: return true;
    case MoveRule::EightNoSqueeze: return one_side || other_side;
    case MoveRule::EightNoCut: return one_side && other_side;
    default: return false;
  }
}

std::vector<Position> naive_neighbours(const Maze& maze, Position from) {
  std::vector<Position> neighbours;
  for (int move = 0; move < 8; ++move) {
    const auto direction = static_cast<Direction>(move);
    if (naive_is_legal(maze, from, direction)) neighbours.push_back(from + direction);
  }
  return neighbours;
}

std::optional<std::vector<Position>> naive_backtrack(const Maze& maze) {
  std::vector<Position> path{maze.start};
  std::set<Position> seen{maze.start};
  while (!path.empty() && !is_goal(maze, path.back())) {
    const std::vector<Position> neighbours = naive_neighbours(maze, path.back());
    const auto next = std::ranges::find_if(neighbours, [&](Position at) { return !seen.contains(at); });
    if (next == neighbours.end()) {
      path.pop_back();
    } else {
      seen.insert(*next);
      path.push_back(*next);
    }
  }
  return path.empty() ? std::nullopt : std::optional(path);
}

std::map<Position, double> naive_costs(const Maze& maze) {
  const double diagonal = maze.diagonal_cost == DiagonalCost::One ? 1 : std::sqrt(2.0);
  std::map<Position, double> settled;
  std::set<std::pair<double, Position>> frontier{{0, maze.start}};
  while (!frontier.empty()) {
    const auto [cost, at] = *frontier.begin();
    frontier.erase(frontier.begin());
    if (!settled.emplace(at, cost).second) continue;
    for (const Position next : naive_neighbours(maze, at)) {
      frontier.emplace(cost + (next.row != at.row && next.col != at.col ? diagonal : 1), next);
    }
  }
  return settled;
}

std::optional<double> naive_cheapest(const Maze& maze) {
  std::optional<double> best;
  for (const auto& [at, cost] : naive_costs(maze)) {
    if (is_goal(maze, at)) best = std::min(best.value_or(cost), cost);
  }
  return best;
}

bool naive_solves(const Maze& maze, const Path& path) {
  Position at = path.start;
  for (const Direction move : path.moves) {
    if (!naive_is_legal(maze, at, move)) return false;
    at = at + move;
  }
  return path.start == maze.start && is_goal(maze, at);
}

}  // namespace maze::test
