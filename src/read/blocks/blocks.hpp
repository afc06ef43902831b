// The layouts in which a wall fills a cell.
#pragma once

#include "read/regions/region.hpp"

namespace maze::reader {

/// A matrix or a grid of characters: they differ only in their symbols.
ParsedGrids read_blocks(const Source& source, const Region& region, const RowStyle& style);

/// The maps of the Moving AI benchmarks.
std::vector<FoundGrid> find_movingai(const Source& source);

}  // namespace maze::reader
