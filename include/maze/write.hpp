// A maze to bytes. docs/solve.md describes what each layout can hold.
#pragma once

#include <iosfwd>
#include <vector>

#include "maze/finding.hpp"
#include "maze/read.hpp"

namespace maze {

/// The layouts that can be written, in the order of their enum.
std::vector<Layout> written_layouts();

/// Writes a maze so that `read_maze`, with no options, gives the same grid and ends, and returns a finding
/// for each thing that is lost. Rooms become 2n+1 blocks, and blocks become rooms, as the layout needs.
///
/// Before it writes anything, it throws InputError for blocks that make no rooms or a grid that no options
/// would read back, and std::invalid_argument for an end that is not open or a layout that is only read.
/// A failed write shows in the stream's state.
std::vector<Finding> write_maze(const Maze& maze, Layout layout, std::ostream& out);
/// The same, with findings that point into the maze's file and count cells as its reading does.
std::vector<Finding> write_maze(const Reading& reading, Layout layout, std::ostream& out);

/// Writes the bytes that a seed promises, which no release changes: characters, an unmarked matrix, or, for a
/// maze of rooms, thin walls. Throws std::invalid_argument for another layout, or one that does not fit.
void write_generated(const Maze& maze, Layout layout, std::ostream& out);

}  // namespace maze
