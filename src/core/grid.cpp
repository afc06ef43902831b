#include "maze/grid.hpp"

#include <stdexcept>

#include "core/padded.hpp"

namespace maze {
namespace {

bool is_upright(Direction side) { return side == Direction::E || side == Direction::W; }

void assign(detail::CellSet& set, detail::Cell cell, bool member) {
  if (member) {
    set.insert(cell);
  } else {
    set.erase(cell);
  }
}

}  // namespace

Grid::Grid(int rows, int cols, WallStyle style) : rows_(rows), cols_(cols), style_(style) {
  if (rows < 1 || cols < 1) throw std::length_error("a grid needs at least one row and one column");
  if ((static_cast<std::uint64_t>(rows) + 2) * (static_cast<std::uint64_t>(cols) + 2) > max_cells) {
    throw std::length_error("the grid has more cells than Grid::max_cells");
  }
  open_ = detail::CellSet(padded_size(*this));
  if (has_thin_walls()) east_walls_ = south_walls_ = open_;
}

void Grid::set_open(Position at, bool open) {
  if (!contains(at)) throw std::out_of_range("the position is off the grid");
  assign(open_, cell(at), open);
}

bool Grid::has_wall(Position room, Direction side) const {
  return has_side(room, side) &&
         (is_upright(side) ? east_walls_ : south_walls_).contains(wall_owner(room, side));
}

void Grid::set_wall(Position room, Direction side, bool wall) {
  if (!has_side(room, side)) throw std::out_of_range("the grid has no place for that thin wall");
  assign(is_upright(side) ? east_walls_ : south_walls_, wall_owner(room, side), wall);
}

bool Grid::has_side(Position room, Direction side) const {
  return has_thin_walls() && contains(room) && !is_diagonal(side);
}

// A thin wall is stored once, with the cell to its west or north. For the outer wall, that cell may be
// padding.
detail::Cell Grid::wall_owner(Position room, Direction side) const {
  return cell(side == Direction::W || side == Direction::N ? room + side : room);
}

}  // namespace maze
