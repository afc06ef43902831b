// The maze that a mask of walls shows: its outline, its doors and its cells.
#pragma once

#include "read/picture/blocks.hpp"
#include "read/picture/outline.hpp"

namespace maze::reader::pictures {

struct FloorPlan {
  Mask walls;  ///< All that the picture has, inside the outline or not.
  Blocks blocks;
  Body body;

  /// Whether corridors are a cell or two wide, so that the grid says all that the picture does.
  bool is_lattice() const { return body.corridor <= 2 * std::max(blocks.wall, blocks.corridor); }
  bool is_outside(Position pixel) const { return body.outline && !body.outline->inside.at(pixel); }
  std::span<const Door> doors() const { return body.outline ? body.outline->doors : std::span<const Door>(); }
  /// Where a path may go, unless one of its ends is outside.
  Mask floor() const { return body.outline ? body.outline->inside - body.outline->walls : ~walls; }
};

FloorPlan plan_of(Mask walls);

/// The plan with walls and floor exchanged, if that shows a maze with two doors and `plan` does not.
std::optional<FloorPlan> likelier_negative(const FloorPlan& plan);

}  // namespace maze::reader::pictures
