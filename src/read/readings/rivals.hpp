// The last stage. It lists the readings that a file allows, and then takes one or refuses. Rivals are
// readings that the evidence cannot part. This is the one place where doubt becomes an answer or an error.
#pragma once

#include "read/common/parsed_grid.hpp"

namespace maze::reader {

/// The reading, if there is one and it is no guess or may be one. With `wanted`, also one that stands for
/// rivals which agree on that path. Each of `grids` has its habits. Throws InputError.
Reading choose_reading(const Source& source, ParsedGrids grids, const PathWanted* wanted);

}  // namespace maze::reader
