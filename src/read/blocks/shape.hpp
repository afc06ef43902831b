// What a maze's shape says of which symbol is its wall. A path may raise a doubt here, but never settles one:
// the walls of a maze with no path often join its ends.
#pragma once

#include "read/blocks/sheet.hpp"

namespace maze::reader {

/// Whether a symbol holds nearly all of the grid's edge.
bool closes_rim(const Sheet& sheet, const Tally& symbol);

struct Choice {
  std::size_t wall;  ///< The likelier of the two symbols.
  bool is_clear;     ///< If not, the two readings are rivals.
};

/// `readings` has each of the symbols as the wall, in the same order.
Choice choose_wall(const Source& source, const Sheet& sheet, std::array<const Tally*, 2> symbols,
                   const ParsedGrids& readings);

/// For a matrix of 0 and 1, read as usual. If 1 may be open instead, this gives the options that the inverse
/// reading needs for its ends, which are mostly none.
std::optional<Words> ones_may_be_open(const Source& source, const Sheet& sheet, const ParsedGrid& usual,
                                      const std::function<ParsedGrid()>& inverse);

/// The open cells that have just one open neighbour, if they are two and both on the edge.
Positions corridor_tips(const Grid& grid);

}  // namespace maze::reader
