// A cheapest path scrapes the walls, and a backtracking one fills each corridor with zigzags. So the way is
// sought again among the cells near the path, at a price that rises towards the walls, and then straightened.
#include "write/image/overlay/tidy_route.hpp"

#include <algorithm>
#include <queue>
#include <utility>

#include "write/image/raster.hpp"

namespace maze {
namespace {

using detail::Cell;

// Lengths are in fifths of a cell, so that a diagonal is nearly right.
constexpr int straight_length = 5;
constexpr int diagonal_length = 7;

int length_of(Direction move) { return is_diagonal(move) ? diagonal_length : straight_length; }

int offset_of(const Grid& grid, Direction move) {
  return move_of(move).rows * grid.padded_cols() + move_of(move).cols;
}

/// Each cell's distance from the nearest wall, up to `most`, by one sweep down the grid and one back up.
std::vector<std::uint16_t> clearances(const Grid& grid, int most) {
  std::vector<std::uint16_t> clearance(grid.padded_cells());
  const auto sweep = [&](int first, int step) {
    const int back = -step * grid.padded_cols();
    for (int at = first; at >= 0 && at < std::ssize(clearance); at += step) {
      if (!grid.open_cells().contains(Cell{} + at)) continue;
      std::uint16_t* const here = clearance.data() + at;
      *here = static_cast<std::uint16_t>(
          std::min({step > 0 ? most : *here, here[-step] + straight_length, here[back] + straight_length,
                    here[back - 1] + diagonal_length, here[back + 1] + diagonal_length}));
    }
  };
  sweep(0, 1);
  sweep(static_cast<int>(clearance.size()) - 1, -1);
  return clearance;
}

detail::CellSet cells_near(const Grid& grid, std::span<const Position> path, int steps) {
  detail::CellSet near(grid.padded_cells());
  std::vector<Cell> wave;
  for (const Position at : path) near.insert(wave.emplace_back(grid.cell(at)));
  for (std::vector<Cell> next; steps-- > 0; wave = std::exchange(next, {})) {
    for (const Cell cell : wave) {
      for (const int offset : {1, -1, grid.padded_cols(), -grid.padded_cols()}) {
        if (grid.open_cells().contains(cell + offset) && !near.contains(cell + offset))
          near.insert(next.emplace_back(cell + offset));
      }
    }
  }
  return near;
}

/// Dijkstra's search, in which a step is dearer the less clearance it has.
std::vector<Position> middle_way(const Grid& grid, std::span<const Position> path, int corridor) {
  const int wanted = std::min(corridor, 10'000) * straight_length / 2 + straight_length;
  const std::vector<std::uint16_t> clearance = clearances(grid, wanted);
  detail::CellSet unseen = cells_near(grid, path, corridor);
  std::vector<Direction> entered_by(grid.padded_cells());
  using Entry = std::tuple<double, Cell, Direction>;
  std::priority_queue<Entry, std::vector<Entry>, std::greater<>> frontier;
  const Cell goal = grid.cell(path.back());
  for (frontier.emplace(0, grid.cell(path.front()), Direction::E);
       !frontier.empty() && unseen.contains(goal);) {
    const auto [cost, cell, entry] = frontier.top();
    frontier.pop();
    if (!unseen.contains(cell)) continue;
    unseen.erase(cell);
    entered_by[index(cell)] = entry;
    const double lack = 1 - static_cast<double>(clearance[index(cell)]) / wanted;
    for (std::size_t number = 0; number < 8; ++number) {
      const auto move = static_cast<Direction>(number);
      const Cell next = cell + offset_of(grid, move);
      const bool squeezes = clearance[index(cell + move_of(move).cols)] == 0 &&
                            clearance[index(next + -move_of(move).cols)] == 0;
      if (unseen.contains(next) && !squeezes)
        frontier.emplace(cost + length_of(move) * (1 + 24 * lack * lack), next, move);
    }
  }
  if (unseen.contains(goal)) return {path.begin(), path.end()};  // The path itself squeezes between walls.
  std::vector<Position> way{path.back()};
  while (way.back() != path.front())
    way.push_back(way.back() + opposite(entered_by[index(grid.cell(way.back()))]));
  std::ranges::reverse(way);
  return way;
}

/// Keeps as a corner each cell past which a straight line would stray from the way.
std::vector<Position> straightened(const std::vector<Position>& way, double tolerance) {
  constexpr std::size_t longest_line = 256;  // Bounds the work, here and in painting.
  const auto point = [&](std::size_t at) { return Point{1.0 * way[at].col, 1.0 * way[at].row}; };
  std::vector<Position> corners{way.front()};
  for (std::size_t from = 0, to = 2; to < way.size(); ++to) {
    bool strays = to - from > longest_line;
    for (std::size_t at = from + 1; at < to && !strays; ++at)
      strays = distance_to_segment(point(at), point(from), point(to)) > tolerance;
    if (strays) corners.push_back(way[from = to - 1]);
  }
  corners.push_back(way.back());
  return corners;
}

}  // namespace

std::vector<Position> tidy_route(const Grid& grid, std::span<const Position> path, int corridor) {
  return straightened(middle_way(grid, path, corridor), std::clamp(corridor / 40.0, 0.6, 1.5));
}

}  // namespace maze
