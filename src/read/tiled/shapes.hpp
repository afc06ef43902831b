// Where objects and tiles' shapes lie on the grid. The rules are those by which Tiled draws them.
#pragma once

#include "read/tiled/map.hpp"

namespace maze::reader::tiled {

/// In cells, so that the centre of row 2, column 0 is at x 0.5 and y 2.5.
struct Outline {
  std::vector<Vector> corners;
  bool is_closed = true;
};

/// An affine map of the plane: where the two axes and the origin go.
struct Transform {
  Vector x_axis = {1, 0};
  Vector y_axis = {0, 1};
  Vector origin = {};

  Vector operator()(Vector point) const { return x_axis * point.x + y_axis * point.y + origin; }
  /// This one, and then `next`.
  Transform then(const Transform& next) const {
    return {next.x_axis * x_axis.x + next.y_axis * x_axis.y, next.x_axis * y_axis.x + next.y_axis * y_axis.y,
            next(origin)};
  }
  Transform moved(Vector by) const { return {x_axis, y_axis, origin + by}; }
};

/// A map has two kinds of pixel, which differ unless it is orthogonal. Offsets and images are measured on the
/// screen, but objects along the grid's axes.
class Geometry {
 public:
  /// The grid lies where a layer with this offset does. Throws Fault if the map gives its tiles no size.
  Geometry(const Map& map, Vector grid_offset);

  /// How far a layer's cells are from the grid's.
  Vector shift_of(const Layer& layer) const { return to_cells_(layer.offset - grid_offset_); }

  /// The point that stands for an object: its middle, or the middle of its foot if it is a tile, since a
  /// figure may be taller than a cell.
  Vector spot_of(const Object& object, const Layer& layer) const;

  /// All of an object. A point or a text has no corners.
  Outline outline_of(const Object& object, const Layer& layer) const;
  /// One of the collision shapes of an object's tile.
  Outline outline_of(const Object& shape, const Object& tile_object, const Layer& layer) const;
  /// One of the collision shapes of a tile that stands in the cell 0,0.
  Outline outline_of(const Object& shape, const PlacedTile& tile) const;

 private:
  Vector image_size(const PlacedTile& tile) const;
  Vector drawn_size(const Object& tile_object) const;
  Vector bottom_left(const Object& tile_object) const;
  Transform from_anchor(const Object& object, const Layer& layer) const;
  Outline shape_in_image(const Object& shape, const PlacedTile& tile, Vector drawn_size,
                         const Transform& from_bottom_left) const;

  const Map& map_;
  Vector grid_offset_;
  Transform to_screen_;  // From objects' pixels.
  Transform to_cells_;   // From the screen's.
};

}  // namespace maze::reader::tiled
