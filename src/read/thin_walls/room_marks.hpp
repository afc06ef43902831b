// Whatever stands in a drawing besides its walls: marks, what the rules name, and unknown symbols.
#pragma once

#include "read/parsed_grid.hpp"

namespace maze {

struct DrawnPlace {
  Position room;       ///< For a gap in the outer wall, the room behind it.
  bool on_wall;        ///< Whether it is where a wall could be.
  bool between_rooms;  ///< The same, for an inner wall.
};

class RoomMarks {
 public:
  /// Gives the grid its legend, and opens every room.
  RoomMarks(const Source& source, ParsedGrid& parsed);

  /// Whether a symbol stands for something in a room, even if it could be a stroke.
  bool is_named(std::string_view symbol) const;

  /// For each symbol that is neither a stroke nor a space. Throws InputError.
  void add(std::string_view symbol, const DrawnPlace& place);

  /// Throws InputError if any was unknown.
  void finish() const;

 private:
  void add_mark(std::string_view symbol, const DrawnPlace& place);
  void add_ruled(std::string_view symbol, const DrawnPlace& place);
  void add_unknown(std::string_view symbol, const DrawnPlace& place);

  const Source& source_;
  ParsedGrid& parsed_;
  const Legend& legend_;
  std::map<Position, std::string_view> marked_rooms_;
  std::vector<SymbolCount> unknown_;
};

}  // namespace maze
