// What the kinds of thin-walled drawing share: where their posts stand, and what stands in their rooms.
#pragma once

#include <map>

#include "read/regions/region.hpp"

namespace maze::reader {

struct Lattice {
  RowMap map;         ///< The lines, without their common indentation, and the distances between posts.
  std::size_t width;  ///< In characters, from the first post to the last, both included.
  bool blank_posts = false;

  std::size_t rows() const { return (map.rows.size() - 1) / map.row_pitch; }
  std::size_t cols() const { return (width - 1) / map.col_pitch; }
};

/// Throws InputError if the lines do not hold at least one whole room.
Lattice find_lattice(const Source& source, const Region& region);
/// The same for a drawing with no posts, where the walls show where they would stand.
Lattice find_blank_lattice(const Source& source, const Region& region);

/// Without their common indentation. Throws InputError if they are plainly too many.
std::vector<std::string_view> drawn_lines(const Source& source, const Region& region);

/// The distance between posts, given which columns or lines have one. A drawing may leave out a post where
/// no walls meet, so this is the greatest common divisor of the gaps. But where nearly all gaps agree, or
/// none do, the usual gap wins, and a stray stroke is then an error instead of a reason to halve every room.
std::size_t pitch_of(const std::vector<bool>& has_post);

/// With no posts, only its top and bottom walls show that a drawing is whole and in line. Throws InputError
/// if much of either is open.
void require_top_and_bottom(const Source& source, const ParsedGrid& parsed);

[[noreturn]] void fail_broken_wall(const Source& source, const char* at, std::string_view problem);

/// For a drawing of - and | that has spaces where the posts would be.
ParsedGrids read_blank_posts(const Source& source, const Region& region);

inline constexpr std::string_view underscore_uprights = "|!";

/// A line is a row of rooms, and the first line is only the top wall. A room is `_` or a space for its floor,
/// and then `|` or `!` for its right wall. Rooms may also be wider, and those may be taller.
ParsedGrids read_underscores(const Source& source, const Region& region);

struct DrawnPlace {
  Position room;       ///< For a gap in the outer wall, the room behind it.
  bool on_wall;        ///< Whether it is where a wall could be.
  bool between_rooms;  ///< The same, for an inner wall.
};

/// Whatever stands in a drawing besides its walls: marks, what the rules name, and unknown symbols.
class RoomMarks {
 public:
  /// Gives the grid its legend, and opens every room.
  RoomMarks(const Source& source, ParsedGrid& parsed);

  /// Whether a symbol stands for something in a room, even if it could be a stroke.
  bool is_named(std::string_view symbol) const;

  /// For each symbol that is neither a stroke nor a space. Throws InputError.
  void add(std::string_view symbol, const DrawnPlace& place);

 private:
  const Source& source_;
  ParsedGrid& parsed_;
  Legend& legend_;
  std::map<Position, std::string_view> marked_rooms_;
};

/// A line that stops short has a door in its right side, or was cut. Stripping its trailing spaces would have
/// left it ending in a wall or a mark.
bool may_be_cut(std::string_view short_line);

/// The readings of a whole drawing. `cut_line` is the first line that may be cut, or empty.
ParsedGrids finish_drawing(const Source& source, const Region& region, ParsedGrid parsed,
                           std::span<const Size> other_sizes, std::string_view cut_line);

}  // namespace maze::reader
