// Chooses the start and the goals: by the options, by what the file states, by marks, or by the outer wall.
#pragma once

#include "read/common/parsed_grid.hpp"

namespace maze::reader {

/// The one answer to "is there an outer wall?", for an edge of so many pieces, of which some are gaps. A
/// quarter leaves room for many doors, while the edge of open ground seldom comes near it.
inline bool is_outer_wall(std::size_t pieces, std::size_t gaps) { return gaps * 4 <= pieces; }

/// That along a grid's edge.
analysis::OuterWall outer_wall_of(const Grid& grid);

/// One choice of ends. It has no goals where the maze may do without.
struct Ending {
  Position start = {};
  Positions goals = {};
  EndsRule rule = EndsRule::Options;
  std::vector<Assumption> assumptions = {};
  Words leftovers = {};  ///< The symbols that are neither wall, floor nor end.
  bool are_leftovers_a_fault = false;
  Words stated_options = {};  ///< The same ends as options, if notes state them.
  std::vector<Finding> warnings = {};
};

/// At least one, likeliest first. `parsed` has its habits. Throws InputError.
std::vector<Ending> find_endings(const Source& source, const ParsedGrid& parsed, const SourceMap& map);

}  // namespace maze::reader
