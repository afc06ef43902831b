// Positions and counts in words.
#pragma once

#include <string>
#include <string_view>

#include "maze/names.hpp"
#include "text/format.hpp"

namespace maze {
inline namespace text {

/// ROW,COL.
inline std::string to_string(Position at) { return formatted("{},{}", at.row, at.col); }

/// Such as "1 step" and "2 steps".
inline std::string counted(std::size_t count, std::string_view noun) {
  return formatted("{} {}{}", count, noun, count == 1 ? "" : "s");
}

}  // namespace text
}  // namespace maze
