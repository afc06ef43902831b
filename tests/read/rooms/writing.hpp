// Generated mazes, and ways to write them room by room.
#pragma once

#include <functional>

#include "maze/generate.hpp"
#include "read/rooms/wall_code.hpp"
#include "support/catch.hpp"
#include "support/mazes.hpp"
#include "support/reading.hpp"
#include "text/format.hpp"
#include "text/text.hpp"

namespace maze::test {

using reader::room_sides;
using reader::WallCode;

inline Grid generated_rooms(Random& random, int least, int most) {
  return generate({.rows = between(random, least, most),
                   .cols = between(random, least, most),
                   .seed = random(),
                   .braid = between(random, 0, 1) / 2.0,
                   .walls = WallStyle::Thin})
      .grid;
}

inline unsigned stored_bits(const Grid& grid, Position room, const WallCode& code = {}) {
  unsigned bits = 0;
  for (std::size_t side = 0; side < room_sides.size(); ++side) {
    if (grid.has_wall(room, room_sides.at(side)) == code.set_is_wall) bits |= code.masks.at(side);
  }
  return bits;
}

struct RowDress {
  std::string between;
  std::string before = {};
  std::string after = {};
  std::string between_rows = "\n";
};

inline std::string write_each_room(const Grid& grid, const RowDress& dress,
                                   const std::function<std::string(Position)>& room) {
  std::vector<std::string> rows;
  for (Position at; at.row < grid.rows(); ++at.row) {
    std::vector<std::string> rooms;
    for (at.col = 0; at.col < grid.cols(); ++at.col) rooms.push_back(room(at));
    rows.push_back(dress.before + joined(rooms, dress.between) + dress.after);
  }
  return joined(rows, dress.between_rows) + '\n';
}

inline Reading require_rooms(const std::string& text, const Grid& grid) {
  CAPTURE(text);
  Reading reading = read_maze(text, {.ends_optional = true});
  REQUIRE(reading.layout == Layout::Rooms);
  REQUIRE(reading.maze.grid == grid);
  return reading;
}

/// Two rooms side by side, with no wall between them.
inline constexpr std::string_view left_room = R"({"n":true,"e":false,"s":true,"w":true})";
inline constexpr std::string_view right_room = R"({"n":true,"e":true,"s":true,"w":false})";

}  // namespace maze::test
