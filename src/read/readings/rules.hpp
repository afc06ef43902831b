// From the rules' symbols to their cells. It works from the source map, and so for any layout that has
// symbols.
#pragma once

#include "read/common/parsed_grid.hpp"

namespace maze::reader {

/// `grid` is that of one reading of `parsed`, and `weights` are those that the layout has read already.
/// Throws InputError.
Rules place_rules(const Source& source, const ParsedGrid& parsed, const Grid& grid, CellCosts weights,
                  const SourceMap& map);

}  // namespace maze::reader
