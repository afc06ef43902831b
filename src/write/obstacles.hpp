// The keys, items and one-way cells that keep a level from being finished, in words.
#pragma once

#include "maze/explain.hpp"
#include "maze/read.hpp"

namespace maze {

/// An error at the door, and one at the item, that the explanation blames.
std::vector<Finding> obstacle_findings(const Reading& reading, const Explanation& explanation);

}  // namespace maze
