#include "formats/picture.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <numbers>
#include <span>

namespace maze {
namespace {

constexpr int wanted_side = 1200;  // Pixels, where the limits on a cell's size allow.
constexpr int largest_pitch = 48;
constexpr int smallest_detailed_pitch = 12;
constexpr int cells_between_arrowheads = 4;
constexpr int longest_segment = 64;     // Tiles. Painting a diagonal visits the whole square around it.
constexpr std::size_t most_rings = 32;  // Of one kind. More would hide the maze.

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

int pitch_for(const Scene& scene) {
  const int tiles = std::max(scene.rows(), scene.cols());
  const int cells = scene.has_thin_walls() ? tiles / 2 : tiles;
  return std::clamp((wanted_side + cells - 1) / cells, scene.has_thin_walls() ? 2 : 1, largest_pitch);
}

// In step with the picture, yet small enough that the margin of a long strip does not outgrow the strip.
int ring_radius_for(const Scene& scene, int two_tiles) {
  const int longer = std::max(scene.rows(), scene.cols()) / 2 * two_tiles;
  const int shorter = std::min(scene.rows(), scene.cols()) / 2 * two_tiles;
  return longer <= 2 * wanted_side ? 18 : std::clamp(shorter / 4, 4, longer / 70);
}

std::vector<Point> placed(std::span<const Point> shape, Point centre, double scale) {
  std::vector<Point> points;
  points.reserve(shape.size());
  for (const Point point : shape) points.push_back({centre.x + point.x * scale, centre.y + point.y * scale});
  return points;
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

/// Each kind differs in shape as well as in colour.
struct Picture::Badge {
  Colour colour;
  std::span<const Point> letter;
  int ring_corners;
};

Picture::Picture(const Scene& scene)
    : scene_(scene),
      pitch_(pitch_for(scene)),
      even_size_(scene.has_thin_walls() ? std::max(1, pitch_ / 8) : pitch_),
      odd_size_(scene.has_thin_walls() ? pitch_ - even_size_ : pitch_),
      ring_radius_(ring_radius_for(scene, even_size_ + odd_size_)),
      margin_(is_detailed() ? pitch_ / 2 : ring_radius_ * 5 / 4) {
  if (!scene.is_walled()) add_frame();
  add_path();
  add_badges({palette::goal, letter_g, 4}, [](Tile tile) { return tile.is_goal(); });
  add_badge({palette::start, letter_s, 32}, scene.start());
  add_badges({palette::to_remove, cross, 3}, [](Tile tile) { return tile.ground() == Ground::WallToRemove; });
}

Colour Picture::colour_of(Position at) const {
  const Tile tile = scene_[at];
  if (!is_detailed()) {
    if (at == scene_.start()) return palette::start;
    if (tile.is_goal()) return palette::goal;
    if (tile.arrow()) return palette::path;
  }
  switch (tile.ground()) {
    case Ground::Open: return palette::paper;
    case Ground::Wall: return palette::wall;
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
  const double right = edge(scene_.cols()) + 1;
  const double bottom = edge(scene_.rows()) + 1;
  strokes_.push_back(
      {palette::frame, 2, {{near, near}, {right, near}, {right, bottom}, {near, bottom}, {near, near}}});
}

// Among tiny cells a direct path would be a mere hair, so it gets a line too. A winding one shows well
// enough by its tiles, and a line would blot it out.
void Picture::add_path() {
  const int longest_direct_path = 4 * std::min(std::max(scene_.rows(), scene_.cols()), 25'000);
  const int spacing = cells_between_arrowheads * (scene_.has_thin_walls() ? 2 : 1);
  std::vector<Point> corners;
  Position at = scene_.start();
  std::optional<Direction> heading;
  for (int travelled = 0; const std::optional<Direction> arrow = scene_[at].arrow(); ++travelled) {
    if (!is_detailed() && travelled > longest_direct_path) return;
    if (arrow != heading || travelled % longest_segment == 0) corners.push_back(centre(at));
    if (is_detailed() && travelled % spacing == spacing / cells_between_arrowheads) add_arrowhead(at, *arrow);
    heading = arrow;
    at = at + *arrow;
  }
  if (corners.empty()) return;
  corners.push_back(centre(at));
  strokes_.push_back(
      {palette::path, is_detailed() ? 3 + pitch_ * 0.1 : ring_radius_ * 0.25, std::move(corners)});
}

// Halfway to the next cell, where the path never bends.
void Picture::add_arrowhead(Position at, Direction direction) {
  const Move& move = move_of(direction);
  const Point from = centre(at);
  const Point halfway{from.x + move.cols * pitch_ / 2.0, from.y + move.rows * pitch_ / 2.0};
  const double x = move.cols;
  const double y = move.rows;
  const std::array<Point, 4> head{{{-x - y, -y + x}, {x, y}, {-x + y, -y - x}, {-x - y, -y + x}}};
  strokes_.push_back(
      {palette::path, pitch_ * 0.12, placed(head, halfway, (2 + pitch_ * 0.13) / std::hypot(x, y))});
}

void Picture::add_badges(const Badge& badge, bool (*is_wanted)(Tile)) {
  std::vector<Position> tiles;
  for (Position at; at.row < scene_.rows(); ++at.row) {
    for (at.col = 0; at.col < scene_.cols(); ++at.col) {
      if (!is_wanted(scene_[at])) continue;
      if (!is_detailed() && tiles.size() == most_rings) return;
      tiles.push_back(at);
    }
  }
  for (const Position at : tiles) add_badge(badge, at);
}

void Picture::add_badge(const Badge& badge, Position at) {
  const Point middle = centre(at);
  if (is_detailed()) {
    // One on a thin wall has to fit between those of the rooms on either side.
    const bool on_thin_wall = scene_.has_thin_walls() && scene_[at].is_wall();
    const double radius = odd_size_ * (on_thin_wall ? 0.24 : scene_.has_thin_walls() ? 0.38 : 0.45);
    strokes_.push_back({badge.colour, 2 * radius, {middle, middle}});
    strokes_.push_back({palette::paper, radius * 0.22, placed(badge.letter, middle, radius)});
  } else {
    const std::vector<Point> ring = placed(polygon(badge.ring_corners), middle, ring_radius_);
    strokes_.push_back({palette::paper, ring_radius_ * 0.5, ring});
    strokes_.push_back({badge.colour, ring_radius_ * 0.3, ring});
  }
}

}  // namespace maze
