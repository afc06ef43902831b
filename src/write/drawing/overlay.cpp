// A cheapest path scrapes the walls, and a backtracking one fills each corridor with zigzags. So the way is
// sought again among the cells near the path, at a price that rises towards the walls, and then straightened.
#include "write/drawing/overlay.hpp"

#include <algorithm>
#include <cmath>

#include "core/padded.hpp"

namespace maze::writer {
namespace {

// Lengths are in fifths of a cell, so that a diagonal is nearly right.
constexpr int straight_length = 5;
constexpr int diagonal_length = 7;

/// One for each padded cell.
using Distances = std::vector<std::uint16_t>;

/// Lowers each open cell's distance to what its neighbours allow, by one sweep down the grid and one back up.
void spread(const Grid& grid, Distances& distances) {
  const auto sweep = [&](int first, int step) {
    const int back = -step * padded_cols(grid);
    for (int at = first; at >= 0 && at < std::ssize(distances); at += step) {
      if (!open_cells(grid).contains(detail::Cell{} + at)) continue;
      std::uint16_t* const here = distances.data() + at;
      *here = static_cast<std::uint16_t>(
          std::min({int{*here}, here[-step] + straight_length, here[back] + straight_length,
                    here[back - 1] + diagonal_length, here[back + 1] + diagonal_length}));
    }
  };
  sweep(0, 1);
  sweep(static_cast<int>(distances.size()) - 1, -1);
}

Distances distances_from_walls(const Grid& grid, int most) {
  Distances distances(padded_size(grid));
  for (int at = 0; std::uint16_t & distance : distances)
    distance = static_cast<std::uint16_t>(open_cells(grid).contains(detail::Cell{} + at++) ? most : 0);
  spread(grid, distances);
  return distances;
}

Distances distances_from_path(const Grid& grid, std::span<const Position> path, int most) {
  Distances distances(padded_size(grid), static_cast<std::uint16_t>(most));
  for (const Position at : path) distances[index(cell_at(grid, at))] = 0;
  spread(grid, distances);
  return distances;
}

/// The cheapest way near the path, where a cell is dearer the less clearance it has.
std::vector<Position> middle_way(const Grid& grid, std::span<const Position> path, int corridor) {
  // Whole costs below 255 take a byte each.
  constexpr double cost_in_middle = 10;
  constexpr double extra_cost_at_wall = 240;
  constexpr int widest_corridor = 10'000;  // Keeps a distance within 16 bits.
  const int width = (std::min(corridor, widest_corridor) + 1) * straight_length;
  const int wanted = (width + straight_length) / 2;
  const Distances clearance = distances_from_walls(grid, wanted);
  const Distances from_path = distances_from_path(grid, path, width);
  Maze near{Grid(grid.rows(), grid.cols()),
            path.front(),
            {path.back()},
            MoveRule::EightNoSqueeze,
            DiagonalCost::Sqrt2};
  near.rules.costs = CellCosts(grid);
  for (Position at; at.row < grid.rows(); ++at.row) {
    for (at.col = 0; at.col < grid.cols(); ++at.col) {
      if (from_path[index(cell_at(grid, at))] == width) continue;
      near.grid.set_open(at);
      const double lack = 1 - static_cast<double>(clearance[index(cell_at(grid, at))]) / wanted;
      near.rules.costs.set(at, std::round(cost_in_middle + extra_cost_at_wall * lack * lack));
    }
  }
  // There is none if the path itself squeezes between two walls.
  const std::optional<Path> way = shortest_path(near);
  return way ? way->cells() : std::vector(path.begin(), path.end());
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

/// Bold at the picture's size, but with floor left on either side.
double line_width_for(double corridor, double side) {
  return std::max(1.5, std::min(std::clamp(corridor * 0.4, side / 300, side / 60), corridor * 0.7));
}

}  // namespace

std::vector<Position> tidy_route(const Grid& grid, std::span<const Position> path, int corridor) {
  return straightened(middle_way(grid, path, corridor), std::clamp(corridor / 40.0, 0.6, 1.5));
}

Overlay::Overlay(const reader::pictures::PictureMap& map, const reader::pictures::Bitmap& bitmap,
                 const Maze& maze, const std::optional<Path>& path, const TileBoard& board)
    : map_(map),
      bitmap_(bitmap),
      board_(board),
      line_width_(line_width_for(map.corridor, map.blocks.box.longer_side())) {
  if (path) add_path(maze, *path);
  for (const Position goal : maze.goals) add_disc(goal, palette::goal);
  add_disc(maze.start, palette::start);
  if (!path) add_walls_to_remove();
}

void Overlay::paint_ground(int row, std::span<Colour> pixels) const {
  for (int col = 0; Colour & pixel : pixels) {
    const Position at{row, col++};
    const auto [red, green, blue] = bitmap_.at(at).rgb();
    pixel = {red, green, blue};
    if (map_.blocks.box.contains(at) && board_[map_.blocks.cell_at(at)].ground() == Ground::Reached)
      pixel = blend(pixel, palette::reached, 0.8);
  }
}

Point Overlay::centre(Position cell) const {
  const Position pixel = map_.blocks.middle_of(cell);
  return {pixel.col + 0.5, pixel.row + 0.5};
}

void Overlay::add_path(const Maze& maze, const Path& path) {
  const int corridor = std::max(1, 2 * map_.corridor / (map_.blocks.wall + map_.blocks.corridor));
  // A leap, as with --wrap, lifts the pen.
  std::vector<std::vector<Position>> stretches{{path.start}};
  path.for_each_step([&](Position from, Direction /*move*/, Position to) {
    if (reader::pictures::squared_distance(from, to) > 2) stretches.emplace_back();
    stretches.back().push_back(to);
  });
  for (const std::vector<Position>& cells : stretches) {
    Stroke stroke{palette::path, line_width_, {}};
    for (const Position corner : tidy_route(maze.grid, cells, corridor))
      stroke.points.push_back(centre(corner));
    strokes_.push_back(std::move(stroke));
  }
}

// A wall is many cells thick, so one disc stands for those that it covers.
void Overlay::add_walls_to_remove() {
  std::vector<Position> shown;
  for (Position at; at.row < board_.rows(); ++at.row) {
    for (at.col = 0; at.col < board_.cols(); ++at.col) {
      const auto covers = [&](Position disc) {
        return distance_to_segment(centre(at), centre(disc), centre(disc)) < line_width_;
      };
      if (board_[at].ground() != Ground::WallToRemove || std::ranges::any_of(shown, covers)) continue;
      shown.push_back(at);
      add_disc(at, palette::to_remove);
    }
  }
}

void Overlay::add_disc(Position cell, Colour colour) {
  const double width = std::max(6.0, 2.4 * line_width_);
  strokes_.push_back({palette::paper, width * 1.3, {centre(cell), centre(cell)}});
  strokes_.push_back({colour, width, {centre(cell), centre(cell)}});
}

}  // namespace maze::writer
