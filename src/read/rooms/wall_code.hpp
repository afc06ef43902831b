// How a room's four bits stand for its walls. Programs differ, but an inner wall is stored by both of its
// rooms, so the right order of bits is the one in which neighbours agree. Agreement can't tell whether a set
// bit is a wall or a passage. The outer wall does, since it is closed but for its doors.
#pragma once

#include <array>
#include <cstdint>
#include <span>
#include <vector>

#include "maze/moves.hpp"

namespace maze::reader {

inline constexpr std::array room_sides{Direction::N, Direction::E, Direction::S, Direction::W};
inline constexpr std::uint8_t all_sides = 0b1111;

struct WallCode {
  std::array<std::uint8_t, 4> masks{1, 2, 4, 8};  ///< For each of `room_sides`.
  bool set_is_wall = true;

  bool has_wall(std::size_t bits, Direction side) const {
    const auto index = (number(side) / 2 + 1) % 4;  // Directions count eighths of a turn, from E.
    return ((bits & masks[index]) != 0) == set_is_wall;
  }
  bool operator==(const WallCode&) const = default;
};

/// A room's bits in the default code, from whether it has each of `room_sides`.
inline std::uint8_t wall_bits(const std::array<bool, 4>& walls) {
  return static_cast<std::uint8_t>((walls[0] ? 1 : 0) | (walls[1] ? 2 : 0) | (walls[2] ? 4 : 0) |
                                   (walls[3] ? 8 : 0));
}

/// Every order of the bits, set for walls and for passages.
std::vector<WallCode> all_wall_codes();

/// What some rooms are like if read in one code.
struct CodeFit {
  WallCode code;
  std::size_t one_sided = 0;  ///< Inner walls that only one of their rooms has.
  std::size_t passages = 0;   ///< Between two rooms.
  std::size_t doors = 0;      ///< Gaps in the outer wall.
  std::size_t rim = 0;        ///< Pieces of the outer wall, gaps included.
  bool has_rival = false;     ///< Whether another code fits as well, and gives other walls.

  std::size_t faults() const { return one_sided + doors; }
};

/// The code in which most neighbours agree, and then most of the outer wall is closed. `rooms` has four bits
/// for each room, in reading order.
CodeFit best_fit(std::span<const std::uint8_t> rooms, std::size_t cols, std::span<const WallCode> codes);

}  // namespace maze::reader
