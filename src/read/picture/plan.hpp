// The maze that a mask of walls shows: its outline, its doors and its cells.
#pragma once

#include <optional>
#include <utility>

#include "read/picture/mask.hpp"
#include "read/picture/picture_map.hpp"

namespace maze::reader::pictures {

/// A gap in the outer wall that leads inside.
struct Door {
  Box box;
  Position middle;  ///< A pixel of floor on the outline.
};

/// Where the maze ends and the page around it begins.
struct Outline {
  Mask inside;
  Mask walls;               ///< Those inside, without what only reaches in, such as an arrow in a door.
  std::vector<Door> doors;  ///< In reading order.
};

struct Plan {
  Mask walls;  ///< All that the picture has, inside the outline or not.
  Blocks blocks;
  int corridor = 1;                     ///< The usual width, in pixels.
  std::optional<Outline> outline = {};  ///< None if the maze has no outer wall.

  /// Whether corridors are a cell or two wide, so that the grid says all that the picture does.
  bool is_lattice() const { return corridor <= 2 * std::max(blocks.wall, blocks.corridor); }
  bool is_outside(Position pixel) const { return outline && !outline->inside.at(pixel); }
  bool is_wall(Position pixel) const {
    return (outline && !is_outside(pixel) ? outline->walls : walls).at(pixel);
  }
  std::span<const Door> doors() const { return outline ? outline->doors : std::span<const Door>(); }
  Mask floor() const { return outline ? outline->inside - outline->walls : ~walls; }
};

Plan plan_of(Mask walls);

/// The plan with walls and floor exchanged, if that shows a maze with two doors and `plan` does not.
std::optional<Plan> likelier_negative(const Plan& plan);

/// Games and plots draw a maze as square tiles with thin lines between them. Dark lines would wall in each
/// tile of floor, and light ones would let a path slip between the tiles of a wall. Other walls stay as they
/// are.
Mask without_grid_lines(Mask walls);

/// A cell is open if the floor has its middle pixel.
Grid grid_of(const Blocks& blocks, const Mask& floor);

/// The width of a corridor, and the outline if there is an outer wall.
std::pair<int, std::optional<Outline>> find_outline(const Mask& walls);

/// For a maze that is known to fill a box, with only a blank margin around it.
Outline outline_of_box(const Mask& walls, Box box, int corridor);

/// Whether an area is more than obstacles would shut in by chance.
inline bool holds_a_maze(const Mask& area, int corridor) {
  constexpr std::int64_t least_cells = 7 * 7L;
  return area.count() >= least_cells * corridor * corridor;
}

}  // namespace maze::reader::pictures
