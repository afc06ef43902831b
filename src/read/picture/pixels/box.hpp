#pragma once

#include <algorithm>
#include <cstdint>

#include "maze/grid.hpp"

namespace maze::reader::pictures {

/// The pixels from `top` and `left`, up to `bottom` and `right`.
struct Box {
  int top = 0;
  int left = 0;
  int bottom = 0;
  int right = 0;

  static Box around(Position pixel) { return {pixel.row, pixel.col, pixel.row + 1, pixel.col + 1}; }

  int rows() const { return bottom - top; }
  int cols() const { return right - left; }
  int longer_side() const { return std::max(rows(), cols()); }
  int shorter_side() const { return std::min(rows(), cols()); }
  std::int64_t area() const { return std::int64_t{rows()} * cols(); }
  /// Of two middle rows or columns, the first.
  Position middle() const { return {top + (rows() - 1) / 2, left + (cols() - 1) / 2}; }

  bool contains(Position at) const {
    return at.row >= top && at.row < bottom && at.col >= left && at.col < right;
  }
  bool contains(Box other) const { return with(other) == *this; }
  /// The rows or the columns between the two, whichever are more. It is negative if they overlap.
  int gap_to(Box other) const {
    return std::max({other.top - bottom, top - other.bottom, other.left - right, left - other.right});
  }

  Box grown(int by) const { return {top - by, left - by, bottom + by, right + by}; }
  Box with(Box other) const {
    return {std::min(top, other.top), std::min(left, other.left), std::max(bottom, other.bottom),
            std::max(right, other.right)};
  }
  Box within(Box other) const {
    return {std::max(top, other.top), std::max(left, other.left), std::min(bottom, other.bottom),
            std::min(right, other.right)};
  }
  /// The same pixels, counted from the corner of `frame`.
  Box seen_from(Box frame) const {
    return {top - frame.top, left - frame.left, bottom - frame.top, right - frame.left};
  }

  bool operator==(const Box&) const = default;
};

inline std::int64_t squared_distance(Position a, Position b) {
  const std::int64_t rows = a.row - b.row;
  const std::int64_t cols = a.col - b.col;
  return rows * rows + cols * cols;
}

}  // namespace maze::reader::pictures
