// The bytes of each layout that can be written.
#pragma once

#include <span>

#include "maze/read.hpp"
#include "text/sink.hpp"

namespace maze::writer {

/// One way to write a maze in a layout.
using Spelling = void (*)(const Maze& maze, Sink& sink);

struct LayoutWriter {
  Layout layout;
  WallStyle walls;        ///< Of the mazes that it is given.
  std::string_view wall;  ///< What --wall takes for it, if anything.
  /// The usual one, and then others for the odd maze that would not read back from it.
  std::span<const Spelling> spellings;
};

/// Null for a layout that is only read.
const LayoutWriter* writer_of(Layout layout);

}  // namespace maze::writer
