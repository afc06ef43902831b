#include "write/image/overlay/overlay.hpp"

#include "write/image/overlay/tidy_route.hpp"
#include "write/image/raster.hpp"

namespace maze {
namespace {

/// Bold at the picture's size, but with floor left on either side.
double line_width_for(double corridor, double side) {
  return std::max(1.5, std::min(std::clamp(corridor * 0.4, side / 300, side / 60), corridor * 0.7));
}

}  // namespace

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

}  // namespace maze
