// The bytes of each layout that can be written.
#pragma once

#include <span>

#include "maze/read.hpp"
#include "text/sink.hpp"

namespace maze {

/// One way to write a maze in a layout.
using Spelling = void (*)(const Maze& maze, Sink& sink);

struct LayoutWriter {
  Layout layout;
  WallStyle walls;  ///< Of the mazes that it is given.
  /// The usual one, and then others for the odd maze that would not read back from it.
  std::span<const Spelling> spellings;
};

/// Null for a layout that is only read.
const LayoutWriter* writer_of(Layout layout);

/// Those that have a writer, in the order of their enum.
std::vector<Layout> written_layouts();

// A seed promises the very bytes of these three, so they never change.

/// Ones and zeros with spaces between.
void write_unmarked_matrix(const Maze& maze, Sink& sink);
/// `#`, spaces, `S` and `E`.
void write_characters(const Maze& maze, Sink& sink);
/// `+---+`, `|`, `S` and `E`.
void write_thin_walls(const Maze& maze, Sink& sink);

}  // namespace maze
