// Where the posts of a thin-walled drawing stand. Walls may be drawn only on the lines between them.
#pragma once

#include "read/parsed_grid.hpp"
#include "read/regions/region.hpp"

namespace maze {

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

}  // namespace maze
