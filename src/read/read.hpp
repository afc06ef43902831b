// What the command needs from the reader beyond the public read_maze.
#pragma once

#include <functional>
#include <string>
#include <string_view>

#include "maze/print.hpp"
#include "maze/read.hpp"

namespace maze {

inline bool wants_all_grids(const ReadOptions& options) { return options.grid == "all"; }

/// Under --grid all, each grid is an input of its own.
inline InputName name_of_grid(const std::string& file, std::size_t index, const ReadOptions& options) {
  return {file, wants_all_grids(options) ? index + 1 : 0};
}

/// For a maze with no path: whether it would have one with --wall 0.
bool has_path_if_inverted(const Reading& reading);

[[noreturn]] void refuse_too_many_bytes(std::size_t limit);

}  // namespace maze
