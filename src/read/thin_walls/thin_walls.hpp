// The thin-walls layout: rooms, with walls drawn between posts as +--+, o---o or box drawing.
#pragma once

#include "layouts/layout.hpp"

namespace maze {

extern const RowStyle thin_wall_rows;

/// For a drawing of - and | that has spaces where the posts would be.
ParsedGrid read_blank_posts(Source& source, const Region& region);

}  // namespace maze
