// Collects the cells and the steps that walls block, and makes the grid of them.
#pragma once

#include <array>

#include "maze/grid.hpp"
#include "read/tiled/shapes.hpp"

namespace maze::reader::tiled {

class Canvas {
 public:
  Canvas(int rows, int cols, bool has_diagonal_moves);

  /// Off the grid, it does nothing.
  void fill(Position cell);
  /// Fills the cells whose centres are inside, and blocks the steps that cross it. Shapes that overlap
  /// without end would take far longer than the map's size warrants, so it then throws a Fault `at` them.
  void draw(const Outline& outline, Vector shift, const char* at);

  /// It has thin walls only if a step between two open cells is blocked, be it a diagonal one.
  Grid grid() &&;

 private:
  /// Without its `bottom` and `right`.
  struct Box {
    int top;
    int bottom;
    int left;
    int right;
  };

  std::size_t index(int row, int col) const {
    return static_cast<std::size_t>(row) * static_cast<std::size_t>(cols_) + static_cast<std::size_t>(col);
  }
  void spend(std::size_t work, const char* at);
  void fill_row(int row, int left, int right);
  void trace(Vector from, Vector to, int top, bool is_closed, const char* at);
  void trace_diagonals(Vector from, Vector to, bool is_closed, const char* at);
  void fill_tall_boxes();

  int rows_;
  int cols_;
  std::size_t work_left_;
  std::vector<bool> filled_;
  std::vector<bool> east_blocked_;
  std::vector<bool> south_blocked_;
  // By their upper cell: the steps down to the right, and down to the left. Empty without diagonal moves.
  std::array<std::vector<bool>, 2> diagonal_blocked_;
  std::vector<Box> tall_boxes_;              // All are filled in one sweep, however much they overlap.
  std::vector<std::vector<int>> crossings_;  // For each row of the outline at hand: the columns just past it.
};

}  // namespace maze::reader::tiled
