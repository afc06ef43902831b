// A maze of rooms, with a byte of doors for each. A grid with thin walls is one as it stands. So are most
// mazes of blocks, which are drawn on a lattice: rooms in every other row and column, a door or a wall
// between each two, and a post at each corner.
#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <vector>

#include "maze/search.hpp"

namespace maze::search {

/// Bit n of a room's byte says that it has a door on side n.
inline constexpr std::array room_sides{Direction::E, Direction::S, Direction::W, Direction::N};

class Rooms {
 public:
  /// Empty for a maze of blocks, unless it is on a lattice and has one goal. Each end must then be a room, or
  /// a door in the outer wall.
  static std::optional<Rooms> of(const Maze& maze);

  /// For a lattice: whether a quick look at the first few rows finds a loop.
  bool starts_with_loop() const;
  std::size_t places() const {
    return static_cast<std::size_t>(rows_ + 2) * static_cast<std::size_t>(cols_ + 2);
  }
  /// Row by row, inside a ring of rooms that have no doors.
  std::vector<std::uint8_t> doors() const;
  /// What a move through a side adds to a room's place in `doors`.
  int offset(Direction side) const { return move_of(side).rows * (cols_ + 2) + move_of(side).cols; }
  /// The place in `doors` of the room at an end.
  std::size_t place_of(Position end) const;

  /// The path from the start that makes these moves from room to room. If it `cuts_corners`, it turns in a
  /// room by one diagonal step from door to door.
  Path path_of(std::vector<Direction> moves, bool cuts_corners) const;

 private:
  Rooms(const Maze& maze, int first, int pitch);

  Position room_at(Position end) const;
  bool is_lattice() const;

  const Maze& maze_;
  int first_;  // The row, and the column, of the first room.
  int pitch_;  // In cells, from one room to the next.
  int rows_;
  int cols_;
};

}  // namespace maze::search
