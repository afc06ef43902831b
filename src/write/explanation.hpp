// Why there is no path, in words and in JSON.
#pragma once

#include "maze/explain.hpp"
#include "maze/read.hpp"
#include "text/sink.hpp"

namespace maze {

/// Such as "1,1 to 6,8".
std::string ends_in_words(const Maze& maze);

/// Such as "no path from 1,1 to 6,8 with --moves 4".
std::string no_path_in_words(const Maze& maze);

/// For a maze with no path: a clause that names --wall 0 if that would give one, and else nothing.
std::string_view inversion_hint(const Reading& reading);

void write_json(const Explanation& explanation, Sink& sink);

}  // namespace maze
