// The thin-walls layout: rooms, with the walls drawn between them.
#pragma once

#include "read/regions/region.hpp"

namespace maze::reader {

/// A drawing with posts: +--+, o---o or box drawing.
ParsedGrids read_thin_walls(const Source& source, const Region& region);

// Drawings that have no posts. One of their lines could be a ruler or a row of characters, so they are told
// by their shape as a whole.

std::vector<FoundGrid> find_underscores(const Source& source);
/// Those of - and |, with spaces where the posts would be.
std::vector<FoundGrid> find_blank_posts(const Source& source);

}  // namespace maze::reader
