// Between the two styles of wall. n rooms are 2n+1 blocks: the rooms have odd rows and columns, the posts
// have even ones, and the rest are walls or doorways.
#pragma once

#include <vector>

#include "maze/read.hpp"

namespace maze::writer {

// Both leave out the maze's rules.

/// Throws InputError if there would be too many cells.
Maze rooms_to_blocks(const Maze& rooms);

/// Throws InputError unless the blocks are such a lattice. Warns of an end that had to leave a doorway.
Maze blocks_to_rooms(const Reading& reading, std::vector<Finding>& warnings);

}  // namespace maze::writer
