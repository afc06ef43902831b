// --animate: the terminal and the clock for the library's Animation.
#pragma once

#include <string>

#include "maze/finding.hpp"
#include "maze/search.hpp"

namespace maze::cli {

struct Played {
  std::optional<Path> path;
  std::string last_frame;  ///< For printing, so that it stays in sight.
};

/// Plays the backtracking search on stdout, which must be a terminal. A step is a push or a pop.
Played animate(const Maze& maze, double steps_per_second, bool colour, Numbering numbering);

}  // namespace maze::cli
