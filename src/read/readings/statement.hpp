// Weighs the ends that a file states beside its grid, which seldom says how they are counted.
#pragma once

#include "read/readings/ending.hpp"

namespace maze::reader {

/// What speaks of the ends besides the statement.
struct OtherEvidence {
  const Ends& given;             ///< By the options.
  bool has_start;                ///< From those or from a mark.
  std::optional<Ending> marked;  ///< Where those two give both ends.
  /// Finds what some ends lack, by marks or by the rules. Throws InputError.
  std::function<Endings(const Ends&)> complete;
};

/// At least one, likeliest first. `parsed` has stated ends. Throws InputError.
Endings follow_stated_ends(const Source& source, const ParsedGrid& parsed, const SourceMap& map,
                           const OtherEvidence& other);

}  // namespace maze::reader
