// Ends while they are sought, and once they are chosen.
#pragma once

#include "read/common/parsed_grid.hpp"

namespace maze::reader {

/// Either may be empty, and a start that is marked twice has two.
struct Ends {
  Positions start;
  Positions goals;

  bool is_whole() const { return !start.empty() && !goals.empty(); }
  /// These ends, and from `other` the one that they lack.
  Ends or_else(const Ends& other) const {
    return {start.empty() ? other.start : start, goals.empty() ? other.goals : goals};
  }
};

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

using Endings = std::vector<Ending>;

/// Readings that differ only in the order of the ends are one.
inline bool have_same_ends(const Ending& one, const Ending& other) {
  return (one.start == other.start && one.goals == other.goals) ||
         (Positions{one.start} == other.goals && one.goals == Positions{other.start});
}

/// The options for those of the ends that the user has not given.
inline Words options_for(const Source& source, const Ends& ends) {
  Words words;
  if (!source.options.start && !ends.start.empty())
    add_option(words, "--start", source.name(ends.start.front()));
  for (const Position goal : source.options.goals.empty() ? ends.goals : Positions())
    add_option(words, "--goal", source.name(goal));
  return words;
}

}  // namespace maze::reader
