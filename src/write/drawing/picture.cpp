#include "write/drawing/picture.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <numbers>
#include <span>

#include "read/picture/picture_map.hpp"

namespace maze::writer {
namespace {

// In pixels.
constexpr int wanted_side = 1200;  // Where the limits on a cell's size allow.
constexpr int largest_pitch = 120;
constexpr int smallest_detailed_pitch = 12;
constexpr int smallest_pitch_for_dark_walls = 4;
constexpr int usual_ring_radius = 18;
constexpr int smallest_ring_radius = 4;
constexpr double smallest_cross_radius = 9;
constexpr double smallest_unringed_radius = 12;  // Of a disc.
constexpr double gap_inside_ring = 8;
constexpr int detailed_margin = 48;  // Holds a ring around a disc on the very edge.

// The radius of a disc, as a share of its cell. One on a thin wall has to fit between two in rooms.
constexpr double disc_in_block = 0.45;
constexpr double disc_in_room = 0.38;
constexpr double disc_on_thin_wall = 0.24;

constexpr int ring_radii_per_side = 70;  // Of a huge picture, which is seen scaled down.
constexpr std::size_t most_rings = 32;   // Of one kind. More would hide the maze.

// Letters are strokes within a circle of radius 1, so that no font is needed.
constexpr std::array<Point, 12> letter_s{{{.29, -.35},
                                          {.16, -.47},
                                          {-.04, -.5},
                                          {-.23, -.43},
                                          {-.31, -.26},
                                          {-.22, -.09},
                                          {.22, .07},
                                          {.32, .25},
                                          {.24, .43},
                                          {.04, .5},
                                          {-.17, .47},
                                          {-.31, .35}}};
constexpr std::array<Point, 12> letter_g{{{.31, -.39},
                                          {.12, -.5},
                                          {-.11, -.48},
                                          {-.31, -.35},
                                          {-.42, -.12},
                                          {-.42, .12},
                                          {-.31, .35},
                                          {-.11, .48},
                                          {.14, .49},
                                          {.37, .38},
                                          {.37, .06},
                                          {.07, .06}}};
constexpr std::array<Point, 5> cross{{{-.4, -.4}, {.4, .4}, {0, 0}, {.4, -.4}, {-.4, .4}}};

int pitch_for(const TileBoard& board) {
  const int tiles = std::max(board.rows(), board.cols());
  const int cells = board.has_thin_walls() ? tiles / 2 : tiles;
  return std::clamp((wanted_side + cells - 1) / cells, board.has_thin_walls() ? 2 : 1, largest_pitch);
}

// Rings grow with a huge picture. The margin must hold them, so a long, narrow picture keeps them small.
int ring_radius_for(const TileBoard& board, int two_tiles) {
  const int longer = std::max(board.rows(), board.cols()) / 2 * two_tiles;
  const int shorter = std::min(board.rows(), board.cols()) / 2 * two_tiles;
  if (longer <= 2 * wanted_side) return usual_ring_radius;
  return std::clamp(shorter / 4, smallest_ring_radius, longer / ring_radii_per_side);
}

// Where cells are tiny, dark walls would make the path hard to see.
Colour wall_colour_for(const TileBoard& board, int pitch) {
  const bool has_path = board[board.start()].arrow().has_value();
  return has_path && pitch < smallest_pitch_for_dark_walls ? palette::pale_wall : palette::wall;
}

// A start that is also a goal could show only one colour, which would not read back. So it shows neither.
Colour plain_mark(const TileBoard& board, std::array<std::uint8_t, 3> rgb) {
  return board[board.start()].is_goal() ? palette::paper : Colour{rgb[0], rgb[1], rgb[2]};
}

// A closed regular polygon with a corner at the top.
std::vector<Point> polygon(int corners) {
  std::vector<Point> points;
  for (int corner = 0; corner <= corners; ++corner) {
    const double angle = 2 * std::numbers::pi * corner / corners;
    points.push_back({std::sin(angle), -std::cos(angle)});
  }
  return points;
}

}  // namespace

Colour blend(Colour under, Colour over, double cover) {
  const auto mix = [&](double from, double to) {
    return static_cast<std::uint8_t>(std::lround(std::lerp(from, to, cover)));
  };
  return {mix(under.red, over.red), mix(under.green, over.green), mix(under.blue, over.blue)};
}

double distance_to_segment(Point point, Point from, Point to) {
  const Point along{to.x - from.x, to.y - from.y};
  const Point offset{point.x - from.x, point.y - from.y};
  const double length_squared = along.x * along.x + along.y * along.y;
  const double share = length_squared == 0
                           ? 0
                           : std::clamp((offset.x * along.x + offset.y * along.y) / length_squared, 0.0, 1.0);
  return std::hypot(offset.x - share * along.x, offset.y - share * along.y);
}

std::vector<Point> placed(std::span<const Point> shape, Point centre, double scale) {
  std::vector<Point> points;
  points.reserve(shape.size());
  for (const Point point : shape) points.push_back({centre.x + point.x * scale, centre.y + point.y * scale});
  return points;
}

/// Each kind differs in shape as well as in colour.
struct Picture::Badge {
  Colour colour;
  std::span<const Point> letter;
  int ring_corners;
  std::vector<Position> tiles = {};
};

Picture::Picture(const TileBoard& board, Look look)
    : board_(board),
      look_(look),
      pitch_(pitch_for(board)),
      even_size_(board.has_thin_walls() ? std::max(1, pitch_ / 8) : pitch_),
      odd_size_(board.has_thin_walls() ? pitch_ - even_size_ : pitch_),
      ring_radius_(ring_radius_for(board, even_size_ + odd_size_)),
      margin_(is_detailed() ? detailed_margin : ring_radius_ * 5 / 4),
      wall_colour_(wall_colour_for(board, pitch_)),
      start_colour_(look == Look::Plain ? plain_mark(board, reader::pictures::own_start_rgb)
                                        : palette::start),
      goal_colour_(look == Look::Plain ? plain_mark(board, reader::pictures::own_goal_rgb) : palette::goal) {
  if (!board.is_walled()) add_frame();
  add_path();
  if (is_detailed() && look != Look::Plain) add_marks();
  add_badges();
}

Colour Picture::colour_of(Position at) const {
  const Tile tile = board_[at];
  const bool is_post = board_.has_thin_walls() && at.row % 2 == 0 && at.col % 2 == 0;
  if (look_ == Look::Plain && is_post) return wall_colour_;
  if (!is_detailed()) {
    if (at == board_.start()) return start_colour_;
    if (tile.is_goal()) return goal_colour_;
    if (tile.arrow()) return palette::path;
  }
  if (board_.has_rules()) {
    if (const std::optional<Colour> colour = colour_by_rules(at)) return *colour;
  }
  switch (tile.ground()) {
    case Ground::Open: return palette::paper;
    case Ground::Wall: return wall_colour_;
    case Ground::WallToRemove: return palette::to_remove;
    default: return palette::reached;
  }
}

bool Picture::is_detailed() const { return pitch_ >= smallest_detailed_pitch; }

Point Picture::centre(Position at) const {
  const auto middle = [&](int tile) { return edge(tile) / 2.0 + edge(tile + 1) / 2.0; };
  return {middle(at.col), middle(at.row)};
}

void Picture::add_frame() {
  const double near = margin_ - 1;
  const double right = edge(board_.cols()) + 1;
  const double bottom = edge(board_.rows()) + 1;
  strokes_.push_back(
      {palette::frame, 2, {{near, near}, {right, near}, {right, bottom}, {near, bottom}, {near, near}}});
}

// All rings go under all discs, so that none hides a neighbour's letter.
void Picture::add_badges() {
  constexpr int circle = 32;
  constexpr int diamond = 4;
  constexpr int triangle = 3;
  Badge goals{goal_colour_, letter_g, diamond};
  Badge start{start_colour_, letter_s, circle, {board_.start()}};
  Badge walls{palette::to_remove, cross, triangle};
  const auto note = [&](Badge& badge, Position at) {
    // Tiny cells get rings but no discs, so one past `most_rings` is all that needs to be known.
    if (is_detailed() || badge.tiles.size() <= most_rings) badge.tiles.push_back(at);
  };
  for (Position at; at.row < board_.rows(); ++at.row) {
    for (at.col = 0; at.col < board_.cols(); ++at.col) {
      if (board_[at].is_goal()) note(goals, at);
      if (board_[at].ground() == Ground::WallToRemove) note(walls, at);
    }
  }
  for (const Badge* badge : {&goals, &start, &walls}) {
    if (look_ == Look::Plain || badge->tiles.size() > most_rings) continue;
    for (const Position at : badge->tiles) add_ring(*badge, at);
  }
  if (!is_detailed()) return;
  for (const Badge* badge : {&goals, &start, &walls}) {
    for (const Position at : badge->tiles) add_disc(*badge, at);
  }
}

double Picture::disc_radius(Position at) const {
  const bool thin = board_.has_thin_walls();
  if (!board_[at].is_wall()) return odd_size_ * (thin ? disc_in_room : disc_in_block);
  return std::max(odd_size_ * (thin ? disc_on_thin_wall : disc_in_block), smallest_cross_radius);
}

void Picture::add_ring(const Badge& badge, Position at) {
  double radius = ring_radius_;
  if (is_detailed()) {
    if (disc_radius(at) >= smallest_unringed_radius) return;
    // A polygon comes nearest to its centre at the middles of its sides, so those must clear the disc.
    radius = (disc_radius(at) + gap_inside_ring) / std::cos(std::numbers::pi / badge.ring_corners);
  }
  const std::vector<Point> ring = placed(polygon(badge.ring_corners), centre(at), radius);
  strokes_.push_back({palette::paper, ring_radius_ * 0.5, ring});
  strokes_.push_back({badge.colour, ring_radius_ * 0.3, ring});
}

void Picture::add_disc(const Badge& badge, Position at) {
  const Point middle = centre(at);
  const double radius = disc_radius(at);
  strokes_.push_back({badge.colour, 2 * radius, {middle, middle}});
  strokes_.push_back({palette::paper, radius * 0.22, placed(badge.letter, middle, radius)});
}

}  // namespace maze::writer
