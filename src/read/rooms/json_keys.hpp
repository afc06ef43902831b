// What the keys of JSON rooms mean. Letter case, `_` and `-` do not count.
#pragma once

#include <cstdint>
#include <string_view>

namespace maze {

/// The sides come first, in the order of `room_sides`.
enum class RoomKey : std::uint8_t {
  North,
  East,
  South,
  West,
  Walls,
  Row,
  Col,
  Y,
  X,
  Cols,
  Start,
  Goal,
  Other
};

inline bool is_side(RoomKey key) { return key <= RoomKey::West; }

RoomKey room_key_of(std::string_view key);

/// Whether the start of a text has the keys of a room. This spares other JSON the parser.
bool has_room_keys(std::string_view text);

}  // namespace maze
