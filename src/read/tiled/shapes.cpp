#include "read/tiled/shapes.hpp"

#include <cmath>
#include <numbers>

namespace maze::reader::tiled {
namespace {

constexpr std::uint32_t flipped_across = 1U << 31U;
constexpr std::uint32_t flipped_down = 1U << 30U;
constexpr std::uint32_t flipped_diagonally = 1U << 29U;

Transform scaled(double x, double y) { return {{x, 0}, {0, y}}; }

/// Clockwise on the screen.
Transform turned(double degrees) {
  const double angle = std::fmod(degrees, 360) * std::numbers::pi / 180;
  return {{std::cos(angle), std::sin(angle)}, {-std::sin(angle), std::cos(angle)}};
}

/// From objects' pixels to the screen's, where a cell is a square of the tile's height in the former.
Transform slanted(Vector cell) { return {{cell.x / cell.y / 2, 0.5}, {-cell.x / cell.y / 2, 0.5}}; }

bool has_size(Vector size) { return size.x >= 1 && size.y >= 1; }

/// A box whose corners are quarters of an ellipse.
std::vector<Vector> rounded_box(Vector size, Vector radius) {
  // So many straight pieces stay within a tenth of a pixel of a curve with a radius of up to 1,000.
  const int pieces = static_cast<int>(std::clamp(2 * std::sqrt(std::max(radius.x, radius.y)), 8.0, 64.0));
  const Transform step = turned(90.0 / pieces);
  std::vector<Vector> corners;
  Vector towards{1, 0};
  for (const Vector centre :
       {size - radius, {radius.x, size.y - radius.y}, radius, {size.x - radius.x, radius.y}}) {
    for (int piece = 0; piece <= pieces; ++piece) {
      if (piece > 0) towards = step(towards);
      corners.push_back(centre + Vector{towards.x * radius.x, towards.y * radius.y});
    }
  }
  return corners;
}

std::vector<Vector> box(Vector size) { return {{0, 0}, {size.x, 0}, size, {0, size.y}}; }

std::vector<Vector> corners_of(const Object& shape) {
  if (shape.corners) return *shape.corners;
  if (shape.size.x == 0 || shape.size.y == 0) return {};
  const double half_width = std::min(shape.size.x, shape.size.y) / 2;
  if (shape.form == Form::Box) return box(shape.size);
  if (half_width < 0) return {};
  if (shape.form == Form::Ellipse) return rounded_box(shape.size, shape.size * 0.5);
  if (shape.form == Form::Capsule) return rounded_box(shape.size, {half_width, half_width});
  return {};
}

Outline transformed(std::vector<Vector> corners, const Transform& transform, Form form) {
  for (Vector& corner : corners) corner = transform(corner);
  return {std::move(corners), form != Form::Polyline};
}

}  // namespace

Geometry::Geometry(const Map& map, Vector grid_offset) : map_(map), grid_offset_(grid_offset) {
  const Vector cell = map.tile_size;
  const Vector across = map.is_isometric ? cell * 0.5 : Vector{cell.x, map.skew.y};
  const Vector down = map.is_isometric ? Vector{-cell.x / 2, cell.y / 2} : Vector{map.skew.x, cell.y};
  const double area = across.x * down.y - across.y * down.x;
  if (!has_size(cell) || std::abs(area) < 0.5)
    throw Fault{map.root->at, "this map needs a tilewidth and a tileheight to place its objects"};
  to_screen_ = map.is_isometric ? slanted(cell) : Transform{across * (1 / cell.x), down * (1 / cell.y)};
  to_cells_ = {{down.y / area, -across.y / area}, {-down.x / area, across.x / area}};
}

/// From the screen's pixels, counted from the object's x and y before it is turned, to cells.
Transform Geometry::from_anchor(const Object& object, const Layer& layer) const {
  const Vector corner{static_cast<double>(map_.area.left), static_cast<double>(map_.area.top)};
  return turned(object.degrees)
      .moved(to_screen_(object.position))
      .then(to_cells_)
      .moved(shift_of(layer) - corner);
}

Vector Geometry::image_size(const PlacedTile& tile) const {
  if (tile.tile != nullptr && has_size(tile.tile->size)) return tile.tile->size;
  return tile.tileset != nullptr && has_size(tile.tileset->tile_size) ? tile.tileset->tile_size
                                                                      : map_.tile_size;
}

Vector Geometry::drawn_size(const Object& tile_object) const {
  const Vector image = image_size(tile_object.tile.value());
  return {tile_object.size.x > 0 ? tile_object.size.x : image.x,
          tile_object.size.y > 0 ? tile_object.size.y : image.y};
}

/// From a tile object's x and y.
Vector Geometry::bottom_left(const Object& tile_object) const {
  const Tileset* const tileset = tile_object.tile.value().tileset;
  std::string_view anchor = tileset != nullptr ? std::string_view(tileset->object_alignment) : "";
  if (anchor.empty() || anchor == "unspecified") anchor = map_.is_isometric ? "bottom" : "bottomleft";
  const double leftwards = anchor.ends_with("left") ? 0 : anchor.ends_with("right") ? 1 : 0.5;
  const double downwards = anchor.starts_with("bottom") ? 0 : anchor.starts_with("top") ? 1 : 0.5;
  const Vector size = drawn_size(tile_object);
  return {-leftwards * size.x, downwards * size.y};
}

Vector Geometry::spot_of(const Object& object, const Layer& layer) const {
  // A middle that is between two cells counts for the one nearer to x and y.
  constexpr double nearly = 1 - 1e-6;
  Vector middle = to_screen_(object.middle);
  if (object.tile) {
    const Vector size = drawn_size(object);
    middle = bottom_left(object) + Vector{size.x, -std::min(size.y, map_.tile_size.y)} * 0.5;
  }
  return from_anchor(object, layer)(middle * nearly);
}

Outline Geometry::outline_of(const Object& object, const Layer& layer) const {
  if (!object.tile)
    return transformed(corners_of(object), to_screen_.then(from_anchor(object, layer)), object.form);
  // An isometric image stands upright, so it hides the cells behind it and fills only the one at its foot.
  if (map_.is_isometric)
    return transformed(box({1, 1}), Transform().moved(spot_of(object, layer) - Vector{0.5, 0.5}), Form::Box);
  const Vector size = drawn_size(object);
  const Transform to_anchor = Transform().moved(bottom_left(object) - Vector{0, size.y});
  return transformed(box(size), to_anchor.then(from_anchor(object, layer)), Form::Box);
}

Outline Geometry::outline_of(const Object& shape, const Object& tile_object, const Layer& layer) const {
  return shape_in_image(shape, tile_object.tile.value(), drawn_size(tile_object),
                        Transform().moved(bottom_left(tile_object)).then(from_anchor(tile_object, layer)));
}

Outline Geometry::outline_of(const Object& shape, const PlacedTile& tile) const {
  const Vector cells_bottom_left = map_.is_isometric ? Vector{0.5, 1.5} : Vector{0, 1};
  return shape_in_image(shape, tile, tile.tileset->fits_cell ? map_.tile_size : image_size(tile),
                        to_cells_.moved(cells_bottom_left));
}

Outline Geometry::shape_in_image(const Object& shape, const PlacedTile& tile, Vector drawn_size,
                                 const Transform& from_bottom_left) const {
  const Tileset& tileset = *tile.tileset;
  const Vector image = image_size(tile);
  Transform to_image;
  if (const Vector cell = tileset.isometric_cell.value_or(Vector()); has_size(cell))
    to_image = slanted(cell).moved({cell.x / 2, image.y - cell.y});
  Transform transform = Transform{to_image.x_axis, to_image.y_axis}
                            .then(turned(shape.degrees))
                            .moved(to_image(shape.position) - image * 0.5);

  // An image is scaled and flipped about its middle, and keeps its bottom left corner.
  Vector scale{drawn_size.x / image.x, drawn_size.y / image.y};
  if (tileset.keeps_aspect) scale.x = scale.y = std::min(scale.x, scale.y);
  transform = transform.then(scaled(scale.x, scale.y));
  if ((tile.gid & flipped_diagonally) != 0) {
    transform = transform.then({{0, 1}, {1, 0}});
    std::swap(drawn_size.x, drawn_size.y);
  }
  transform =
      transform
          .then(scaled((tile.gid & flipped_across) != 0 ? -1 : 1, (tile.gid & flipped_down) != 0 ? -1 : 1))
          .moved(Vector{drawn_size.x, -drawn_size.y} * 0.5)
          .moved({tileset.offset.x * scale.x, tileset.offset.y * scale.y});
  return transformed(corners_of(shape), transform.then(from_bottom_left), shape.form);
}

}  // namespace maze::reader::tiled
