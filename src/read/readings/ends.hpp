// Chooses the start and the goals: by the options, by what the file states, by marks, or by the outer wall.
#pragma once

#include "read/readings/ending.hpp"

namespace maze::reader {

/// The one answer to "is there an outer wall?", for an edge of so many pieces, of which some are gaps. A
/// quarter leaves room for many doors, while the edge of open ground seldom comes near it.
inline bool is_outer_wall(std::size_t pieces, std::size_t gaps) { return gaps * 4 <= pieces; }

/// That along a grid's edge.
analysis::OuterWall outer_wall_of(const Grid& grid);

/// At least one, likeliest first. `parsed` has its habits. Throws InputError.
Endings find_endings(const Source& source, const ParsedGrid& parsed, const SourceMap& map);

}  // namespace maze::reader
