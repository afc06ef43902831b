// The path in a picture. Where it doubles back it keeps to the right, so that the way there and the way back
// show apart. A jump is a dotted line, and a step that wraps around runs off one edge and comes in at the
// other.
#include <algorithm>
#include <array>
#include <cmath>

#include "write/drawing/picture.hpp"

namespace maze::writer {
namespace {

constexpr std::size_t cells_between_arrowheads = 4;
constexpr double lane_offset = 0.19;     // As a share of a cell.
constexpr double longest_overhang = 24;  // Past the edge, in pixels.

// In tiles.
constexpr std::size_t longest_segment = 64;    // Painting a diagonal visits the whole square around it.
constexpr std::size_t longest_line = 100'000;  // Bounds the work, and the length of an SVG attribute.
constexpr std::size_t sides_in_direct_path = 4;

Point along(Direction move) { return {1.0 * move_of(move).cols, 1.0 * move_of(move).rows}; }
Point moved(Point from, Point by, double times) { return {from.x + by.x * times, from.y + by.y * times}; }

/// Of length 1.
Point to_the_right(Direction move) {
  const Point ahead = along(move);
  return moved({}, {-ahead.y, ahead.x}, 1 / std::hypot(ahead.x, ahead.y));
}

/// Continues a line, which runs `offset` to the right of the cells' middles, round one of them.
void add_corner(std::vector<Point>& line, Point middle, Direction in, Direction out, double offset) {
  const Point before = to_the_right(in);
  const Point after = to_the_right(out);
  const double agreement = before.x * after.x + before.y * after.y;
  if (offset == 0) return line.push_back(middle);
  if (agreement > -0.5)
    return line.push_back(moved(middle, moved(before, after, 1), offset / (1 + agreement)));
  line.push_back(moved(middle, before, offset));
  line.push_back(moved(middle, after, offset));
}

}  // namespace

void Picture::add_path() {
  const Path& path = board_.path();
  const std::size_t tiles = path.steps() * tiles_per_cell();
  if (tiles == 0) return;
  if (!is_detailed()) {
    // Among tiny cells a direct path would be a mere hair, so it gets a line too. A winding one shows well
    // enough by its tiles, and a line would blot it out.
    const auto side = static_cast<std::size_t>(std::max(board_.rows(), board_.cols()));
    if (tiles <= std::min(sides_in_direct_path * side, longest_line)) add_line(ring_radius_ * 0.25, 0);
    return;
  }
  const double scale = board_.doubles_back() ? 0.6 : 1;
  const double offset = board_.doubles_back() ? lane_offset * odd_size_ : 0;
  // The first arrowhead is on the second cell, clear of the start's disc.
  std::size_t step = 0;
  path.for_each_step([&](Position from, Direction move, Position to) {
    const bool is_due = step++ % (board_.doubles_back() ? 2 : cells_between_arrowheads) == 1;
    if (move == Direction::Jump || (!is_due && to == from + move)) return;
    // Halfway to the next cell, where the path never bends.
    const Point lane = moved(centre(board_.tile_of(from)), to_the_right(move), offset);
    add_arrowhead(moved(lane, along(move), pitch_ / 2.0), move, scale);
  });
  add_line((3 + pitch_ * 0.1) * scale, offset);
}

void Picture::add_line(double width, double offset) {
  const double overhang = pitch_ / 2.0 + std::min({pitch_ * 0.6, longest_overhang, margin_ / 2.0});
  std::vector<Point> line;
  std::optional<Direction> heading;
  const auto end_line = [&](Point middle) {
    if (heading) line.push_back(moved(middle, to_the_right(*heading), offset));
    if (heading) strokes_.push_back({palette::path, width, std::move(line)});
    line = {};
    heading.reset();
  };
  std::size_t tiles = 0;
  board_.path().for_each_step([&](Position from, Direction move, Position to) {
    const Point middle = centre(board_.tile_of(from));
    if (move == Direction::Jump) {
      end_line(middle);
      return add_dots(middle, centre(board_.tile_of(to)), width);
    }
    if (move != heading || tiles % longest_segment == 0)
      add_corner(line, middle, heading.value_or(move), move, offset);
    heading = move;
    tiles += tiles_per_cell();
    if (to == from + move) return;
    end_line(moved(middle, along(move), overhang));
    add_corner(line, moved(centre(board_.tile_of(to)), along(move), -overhang), move, move, offset);
    heading = move;
  });
  end_line(centre(board_.tile_of(board_.path().last_cell())));
}

// They shrink toward the landing, which shows the way of the jump.
void Picture::add_dots(Point from, Point to, double width) {
  const Point span = moved(to, from, -1);
  const int dots = static_cast<int>(std::hypot(span.x, span.y) / (2 * width)) + 1;
  for (int dot = 1; dot < dots; ++dot) {
    const double share = 1.0 * dot / dots;
    const Point at = moved(from, span, share);
    strokes_.push_back({palette::path, width * (1.3 - 0.8 * share), {at, at}});
  }
}

void Picture::add_arrowhead(Point middle, Direction direction, double scale) {
  const auto [x, y] = along(direction);
  const std::array<Point, 4> head{{{-x - y, -y + x}, {x, y}, {-x + y, -y - x}, {-x - y, -y + x}}};
  strokes_.push_back({palette::path, pitch_ * 0.12 * scale,
                      placed(head, middle, (2 + pitch_ * 0.13) * scale / std::hypot(x, y))});
}

}  // namespace maze::writer
