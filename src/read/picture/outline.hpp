// Where the maze ends and the page around it begins.
#pragma once

#include <optional>
#include <vector>

#include "read/picture/openings.hpp"
#include "read/picture/pixels/mask.hpp"

namespace maze::reader::pictures {

struct Outline {
  Mask inside;
  Mask walls;  ///< Those inside, without what only reaches in, such as an arrow in a door.
  std::vector<Door> doors;
};

struct Body {
  int corridor = 1;                     ///< The usual width, in pixels.
  std::optional<Outline> outline = {};  ///< None if the maze has no outer wall.
};

Body find_body(const Mask& walls);

/// For a maze that is known to fill a box, with only a blank margin around it.
Outline outline_of_box(const Mask& walls, Box box, int corridor);

}  // namespace maze::reader::pictures
