// Finds the rooms in a JSON text, whatever else it holds. It builds no tree, so memory grows only with them.
#pragma once

#include "read/rooms/room_records.hpp"

namespace maze::reader {

/// What an object says of its place: a room's, or an end's.
struct JsonPosition {
  const char* at = nullptr;
  std::optional<std::size_t> row = {};
  std::optional<std::size_t> col = {};
  bool is_x_y = false;

  bool is_whole() const { return row && col; }
};

struct JsonEnd {
  RoomEnd end;
  JsonPosition position;
};

struct JsonRoom {
  JsonPosition position;
  std::uint8_t bits = 0;
  bool is_start = false;
  bool is_goal = false;
};

/// A list of rooms, or a list of such lists.
struct JsonGrid {
  std::string_view text;
  std::string name;
  std::vector<JsonRoom> rooms = {};
  std::vector<std::size_t> row_lengths = {};  ///< Empty for a flat list.
  const char* stray = nullptr;                ///< Something in the lists that is no whole room.
  bool has_named_sides = true;                ///< If not, the sides are a list of four, in any order.
  bool says_walls = false;                    ///< Whether the keys say that true is a wall.

  // From the objects around the list.
  std::vector<JsonEnd> ends = {};
  std::optional<std::size_t> cols = {};
};

/// Whether the start of a text has the keys of a room. This spares other JSON the parser.
bool has_room_keys(std::string_view text);

/// Throws InputError if the JSON breaks off after some rooms.
std::vector<JsonGrid> scan_json_rooms(const Source& source);

}  // namespace maze::reader
