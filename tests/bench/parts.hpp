// The parts of the benchmark that have files of their own. Each works in the current folder.
#pragma once

#include <string>

namespace maze::bench {

/// The searches under rules. Only the weights take the side.
void time_levels(int side, unsigned seed);

void time_records();

/// A child's peak memory starts from its parent's, so this runs the benchmark, `self`, for the next two.
void time_pictures(const std::string& self);
void make_pictures();
/// Into memory, by the format's library and nothing else.
void decode_only(const std::string& file);

}  // namespace maze::bench
