#include "analysis/outer_wall.hpp"

#include <algorithm>

namespace maze::analysis {
namespace {

/// Visits each piece of the outer wall once, clockwise from the top-left corner.
template <class Visit>
void walk_edge(const Grid& grid, Visit visit) {
  const bool thin = grid.has_thin_walls();
  const bool one_line = grid.rows() == 1 || grid.cols() == 1;
  Position at;
  if (!thin && one_line) {
    for (; grid.contains(at); at = at + (grid.rows() == 1 ? Direction::E : Direction::S)) visit(Spot{at});
    return;
  }
  Direction outward = Direction::N;
  for (const Direction along : {Direction::E, Direction::S, Direction::W, Direction::N}) {
    for (; grid.contains(at + along); at = at + along) visit(thin ? Spot{at, outward} : Spot{at});
    if (thin) visit(Spot{at, outward});  // A corner room has two outer sides.
    outward = along;
  }
}

bool side_by_side(const Grid& grid, Position a, Position b) {
  for (const Direction side : {Direction::E, Direction::S, Direction::W, Direction::N}) {
    if (a + side == b) return !grid.has_wall(a, side);
  }
  return a == b;
}

}  // namespace

Position Opening::middle() const {
  return std::min(gaps[(gaps.size() - 1) / 2].cell, gaps[gaps.size() / 2].cell);
}

OuterWall survey_outer_wall(const Grid& grid) {
  std::vector<Opening> openings;
  std::size_t pieces = 0;
  std::size_t walls = 0;
  bool starts_open = false;
  bool in_opening = false;
  const auto continues = [&](const Spot& gap) {
    return in_opening && side_by_side(grid, openings.back().gaps.back().cell, gap.cell);
  };
  walk_edge(grid, [&](const Spot& piece) {
    const bool open = grid.is_open(piece.cell) && !(piece.side && grid.has_wall(piece.cell, *piece.side));
    if (pieces++ == 0) starts_open = open;
    if (open && !continues(piece)) openings.emplace_back();
    if (open) openings.back().gaps.push_back(piece);
    walls += open ? 0 : 1;
    in_opening = open;
  });

  if (openings.size() > 1 && starts_open && continues(openings.front().gaps.front())) {
    std::vector<Spot>& first = openings.front().gaps;
    first.insert(first.begin(), openings.back().gaps.begin(), openings.back().gaps.end());
    openings.pop_back();
  }
  std::ranges::stable_sort(openings, {}, &Opening::middle);
  return {walls * 2 > pieces, std::move(openings)};
}

}  // namespace maze::analysis
