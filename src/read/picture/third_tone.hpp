// What is inside the maze, and is neither its wall, nor its floor, nor a mark. It may be either.
#pragma once

#include "read/picture/ends.hpp"

namespace maze::reader::pictures {

/// A picture as it is first read, with each pixel wall or floor by its brightness.
struct Sketch {
  const Bitmap& bitmap;
  Tones tones;
  bool light_walls;
  Spots spots;
  Spots marks;  ///< Those of the spots that have been made floor, as they may be ends.
  Plan plan;
  PictureEnds ends = {};
};

struct ThirdTone {
  Mask may_be_wall;   ///< Of what the plan takes for floor.
  Mask may_be_floor;  ///< Of what the plan takes for wall.
  Position at = {};
  std::vector<std::string> names = {};     ///< Such as "grey" and "blue".
  std::vector<std::string> as_wall = {};   ///< The options that make it all wall.
  std::vector<std::string> as_floor = {};  ///< And those that make it all floor.
};

/// What the options have settled is left out.
std::optional<ThirdTone> find_third_tone(const Sketch& sketch, const ReadOptions& options);

}  // namespace maze::reader::pictures
