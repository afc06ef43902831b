#pragma once

#include "formats/sink.hpp"
#include "maze/search.hpp"

namespace maze::cli {

inline constexpr double default_speed = 8;

/// Plays the backtracking search on stdout, which must be a terminal, and returns what it found.
/// The last frame also goes to `out`, so that it stays in sight. A step is a push or a pop.
std::optional<Path> animate(const Maze& maze, double steps_per_second, bool colour, Sink& out);

}  // namespace maze::cli
