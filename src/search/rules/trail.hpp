// The way back through a search that remembers the move by which it entered each cell.
#pragma once

#include <algorithm>
#include <vector>

#include "search/level.hpp"

namespace maze {

/// The moves from the search's source to a cell, where `came_by(cell)` gives the move that entered one.
template <class CameBy>
std::vector<Direction> trail(const Level& level, Cell source, Cell to, CameBy came_by) {
  std::vector<Direction> moves;
  for (; to != source; to = level.back(to, moves.back())) moves.push_back(came_by(to));
  std::reverse(moves.begin(), moves.end());
  return moves;
}

/// The path that legal moves make from the start.
inline Path path_of(const Level& level, std::span<const Direction> moves) {
  Path path{level.maze().start};
  level.extend(path, level.start().cell, moves);
  return path;
}

}  // namespace maze
