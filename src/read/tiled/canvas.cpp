// A step runs along a line through the centres of a row or a column. So wherever an edge crosses such a line
// it blocks one step, and along a row each crossing leads into the shape or out of it. An outline thus costs
// as much as its length within the grid.
#include "read/tiled/canvas.hpp"

#include <cmath>

#include "core/padded.hpp"

namespace maze::reader::tiled {
namespace {

/// A centre is taken to be a hair right of and below the true one. So of two shapes that meet on it, just one
/// holds it. The hairs differ for the sake of diagonal edges.
constexpr Vector centre{0.5 + 1e-6, 0.5 + 0.7e-6};

/// Each unit of work is about one corner or one crossing. No real map takes more than a few for each cell.
constexpr std::size_t work_for_any_map = std::size_t{1} << 28U;
constexpr std::size_t work_for_each_cell = 128;

/// The first of `count` lines of centres that is not before a coordinate.
int line_from(double coordinate, double first_centre, int count) {
  return static_cast<int>(std::clamp(std::ceil(coordinate - first_centre), 0.0, static_cast<double>(count)));
}

bool is_upright_box(const std::vector<Vector>& corners) {
  constexpr double rounding = 1e-9;
  const auto same = [](double a, double b) { return std::abs(a - b) < rounding; };
  const auto goes_round = [&](double Vector::*first, double Vector::*second) {
    return same(corners[0].*first, corners[1].*first) && same(corners[1].*second, corners[2].*second) &&
           same(corners[2].*first, corners[3].*first) && same(corners[3].*second, corners[0].*second);
  };
  return corners.size() == 4 && (goes_round(&Vector::x, &Vector::y) || goes_round(&Vector::y, &Vector::x));
}

}  // namespace

Canvas::Canvas(int rows, int cols, bool has_diagonal_moves)
    : rows_(rows),
      cols_(cols),
      work_left_(work_for_any_map + work_for_each_cell * index(rows, 0)),
      filled_(index(rows, 0)),
      east_blocked_(filled_),
      south_blocked_(filled_) {
  if (has_diagonal_moves) diagonal_blocked_.fill(filled_);
}

void Canvas::fill(Position cell) {
  if (cell.row >= 0 && cell.row < rows_ && cell.col >= 0 && cell.col < cols_)
    filled_[index(cell.row, cell.col)] = true;
}

void Canvas::fill_row(int row, int left, int right) {
  const auto first = filled_.begin() + static_cast<std::ptrdiff_t>(index(row, left));
  std::fill(first, first + (right - left), true);
}

void Canvas::spend(std::size_t work, const char* at) {
  if (work > work_left_) throw Fault{at, "the collision shapes overlap far too much for a map of this size"};
  work_left_ -= work;
}

void Canvas::draw(const Outline& outline, Vector shift, const char* at) {
  const std::vector<Vector>& corners = outline.corners;
  constexpr std::size_t work_for_any_outline = 8;
  spend(work_for_any_outline + corners.size(), at);
  if (corners.empty()) return;
  const auto [leftmost, rightmost] = std::ranges::minmax(corners, {}, &Vector::x);
  const auto [highest, lowest] = std::ranges::minmax(corners, {}, &Vector::y);
  const Box box{
      line_from(highest.y + shift.y, centre.y, rows_), line_from(lowest.y + shift.y, centre.y, rows_),
      line_from(leftmost.x + shift.x, centre.x, cols_), line_from(rightmost.x + shift.x, centre.x, cols_)};
  const auto height = static_cast<std::size_t>(box.bottom - box.top);
  const auto width = static_cast<std::size_t>(box.right - box.left);

  const auto for_each_edge = [&](const auto& visit) {
    for (std::size_t each = outline.is_closed ? 0 : 1; each < corners.size(); ++each)
      visit((each == 0 ? corners.back() : corners[each - 1]) + shift, corners[each] + shift);
  };

  // A box that holds a centre blocks no step that does not end in it, but for diagonals that cut its corners.
  // A low one is cheaper to trace than to keep.
  constexpr std::size_t lowest_kept = 16;
  if (outline.is_closed && height >= lowest_kept && width > 0 && is_upright_box(corners)) {
    spend(sizeof(Box) * 2, at);
    for_each_edge([&](Vector from, Vector to) {
      const Vector one_cell = (to - from) * (1 / std::max(1.0, std::hypot(to.x - from.x, to.y - from.y)));
      trace_diagonals(from, from + one_cell, true, at);
      trace_diagonals(to, to - one_cell, true, at);
    });
    return tall_boxes_.push_back(box);
  }

  constexpr std::size_t cells_filled_at_once = 1024;
  if (outline.is_closed) spend(height * width / cells_filled_at_once, at);
  if (outline.is_closed && crossings_.size() < height) crossings_.resize(height);
  for_each_edge([&](Vector from, Vector to) { trace(from, to, box.top, outline.is_closed, at); });
  for (int row = box.top; outline.is_closed && row < box.bottom; ++row) {
    std::vector<int>& cols = crossings_[static_cast<std::size_t>(row - box.top)];
    std::ranges::sort(cols);
    for (std::size_t each = 0; each + 1 < cols.size(); each += 2) fill_row(row, cols[each], cols[each + 1]);
    cols.clear();
  }
}

void Canvas::trace(Vector from, Vector to, int top, bool is_closed, const char* at) {
  // Calls `cross` with each line of centres that the edge crosses, and the first centre along it past the
  // edge.
  const auto for_each_crossing = [&](double Vector::*across, int lines, double Vector::*along, int length,
                                     const auto& cross) {
    const int first = line_from(std::min(from.*across, to.*across), centre.*across, lines);
    const int last = line_from(std::max(from.*across, to.*across), centre.*across, lines);
    spend(static_cast<std::size_t>(last - first), at);
    for (int line = first; line < last; ++line) {
      const double part = (line + centre.*across - from.*across) / (to.*across - from.*across);
      cross(line, line_from(from.*along + part * (to.*along - from.*along), centre.*along, length));
    }
  };
  trace_diagonals(from, to, is_closed, at);
  for_each_crossing(&Vector::y, rows_, &Vector::x, cols_, [&](int row, int col) {
    if (is_closed) crossings_[static_cast<std::size_t>(row - top)].push_back(col);
    if (col > 0 && col < cols_) east_blocked_[index(row, col - 1)] = true;
  });
  for_each_crossing(&Vector::x, cols_, &Vector::y, rows_, [&](int col, int row) {
    if (row > 0 && row < rows_) south_blocked_[index(row - 1, col)] = true;
  });
}

void Canvas::trace_diagonals(Vector from, Vector to, bool is_closed, const char* at) {
  if (diagonal_blocked_[0].empty()) return;
  // A shape whose corner is a cell's only touches the step that passes there, as a whole tile does.
  const auto is_touch = [&](Vector point, Vector corner) {
    constexpr double rounding = 1e-3;
    const Vector cells_corner{std::round(point.x), std::round(point.y)};
    const auto is_near = [&](Vector off) { return std::abs(off.x) + std::abs(off.y) < rounding; };
    return is_closed && is_near(point - corner) && is_near(corner - cells_corner);
  };
  for (const int slope : {1, -1}) {
    // Along a diagonal of centres, this is a whole number. It is kept from going below 0.
    const auto diagonal_at = [&](Vector point) {
      return point.x - centre.x - slope * (point.y - centre.y) + rows_;
    };
    const double start = diagonal_at(from);
    const double end = diagonal_at(to);
    const int first = line_from(std::min(start, end), 0, 2 * rows_ + cols_);
    const int last = line_from(std::max(start, end), 0, 2 * rows_ + cols_);
    spend(static_cast<std::size_t>(last - first), at);
    for (int line = first; line < last; ++line) {
      const Vector point = from + (to - from) * ((line - start) / (end - start));
      const int row = line_from(point.y, centre.y, rows_) - 1;
      const int col = line - rows_ + slope * row;
      if (row < 0 || row + 1 >= rows_ || std::min(col, col + slope) < 0 ||
          std::max(col, col + slope) >= cols_)
        continue;
      if (!is_touch(point, from) && !is_touch(point, to))
        diagonal_blocked_.at(slope > 0 ? 0 : 1)[index(row, col)] = true;
    }
  }
}

void Canvas::fill_tall_boxes() {
  if (tall_boxes_.empty()) return;
  std::vector<Box> by_top = std::move(tall_boxes_);
  std::vector<Box> by_bottom = by_top;
  std::ranges::sort(by_top, {}, &Box::top);
  std::ranges::sort(by_bottom, {}, &Box::bottom);
  std::vector<std::int64_t> starting(static_cast<std::size_t>(cols_) + 1);  // Less those that end, by column.
  const auto count = [&](const Box& box, int change) {
    starting[static_cast<std::size_t>(box.left)] += change;
    starting[static_cast<std::size_t>(box.right)] -= change;
  };
  auto entering = by_top.begin();
  auto leaving = by_bottom.begin();
  for (int row = 0; row < rows_; ++row) {
    for (; entering != by_top.end() && entering->top == row; ++entering) count(*entering, 1);
    for (; leaving != by_bottom.end() && leaving->bottom == row; ++leaving) count(*leaving, -1);
    std::int64_t inside = 0;
    for (int col = 0; col < cols_; ++col) {
      if ((inside += starting[static_cast<std::size_t>(col)]) > 0) filled_[index(row, col)] = true;
    }
  }
}

Grid Canvas::grid() && {
  fill_tall_boxes();
  const auto blocks_step = [&](const std::vector<bool>& blocked, std::size_t from, std::size_t stride) {
    return blocked[from] && !filled_[from] && !filled_[from + stride];
  };
  const std::size_t one_row = index(1, 0);
  bool has_thin_walls = false;
  for (std::size_t cell = 0; cell < filled_.size() && !has_thin_walls; ++cell)
    has_thin_walls = blocks_step(east_blocked_, cell, 1) || blocks_step(south_blocked_, cell, one_row);
  for (std::size_t cell = 0; cell < diagonal_blocked_[0].size() && !has_thin_walls; ++cell) {
    has_thin_walls = blocks_step(diagonal_blocked_[0], cell, one_row + 1) ||
                     blocks_step(diagonal_blocked_[1], cell, one_row - 1);
  }

  Grid grid(rows_, cols_, has_thin_walls ? WallStyle::Thin : WallStyle::Blocks);
  for (Position at; at.row < rows_; ++at.row) {
    for (at.col = 0; at.col < cols_; ++at.col) {
      const std::size_t cell = index(at.row, at.col);
      if (filled_[cell]) continue;
      open_cells(grid).insert(cell_at(grid, at));
      if (!has_thin_walls) continue;
      if (blocks_step(east_blocked_, cell, 1)) grid.set_wall(at, Direction::E);
      if (blocks_step(south_blocked_, cell, one_row)) grid.set_wall(at, Direction::S);
    }
  }
  return grid;
}

}  // namespace maze::reader::tiled
