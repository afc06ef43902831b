#pragma once

#include <vector>

#include "check/options.hpp"

namespace maze {

/// The warnings about a well-formed maze, and then an error for each expectation that it does not meet.
/// The verdict must not be Verdict::Invalid, and `strict` is left to the caller.
std::vector<Finding> check_expectations(const Reading& reading, const CheckOptions& options);

}  // namespace maze
