// Short texts for what a reader made of a file, so that a test can state the whole result in one line.
#pragma once

#include <string>

#include "maze/read.hpp"

namespace maze::test {

/// Rows of # . S E, with / between them.
std::string sketch_of(const Maze& maze);

/// The sketch and then `CODE LINE:COLUMN` for each warning, or only that for an error.
std::string outcome(std::string bytes, const ReadOptions& options = {});

}  // namespace maze::test
