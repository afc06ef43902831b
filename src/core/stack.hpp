// The textbook's stack: an array of frames and the index of the top one.
#pragma once

#include <cstddef>
#include <cstdint>
#include <memory>
#include <vector>

#include "maze/moves.hpp"

namespace maze::core {

/// A frame needs no row and column: they follow from the start and the cursors of the frames below.
struct Frame {
  std::int8_t cursor;  ///< The number of the direction tried last, or -1 before the first.

  static Frame fresh() { return {-1}; }
  Direction direction() const { return static_cast<Direction>(cursor); }
  void point(Direction direction) { cursor = static_cast<std::int8_t>(direction); }
};

class Stack {
 public:
  /// A search pushes each cell at most once, so a frame for each cell is always enough. The array is left
  /// unwritten, and so takes real memory only as deep as the search goes.
  explicit Stack(std::size_t capacity) : frames_(std::make_unique_for_overwrite<Frame[]>(capacity)) {}

  bool empty() const { return top_ < 0; }
  Frame& top() { return frames_.get()[top_]; }
  void push(Frame frame) { frames_.get()[++top_] = frame; }
  void pop() { --top_; }

  /// The moves that lead from the bottom frame's cell to the top one's.
  std::vector<Direction> moves() const {
    std::vector<Direction> moves(static_cast<std::size_t>(top_));
    for (std::size_t depth = 0; depth < moves.size(); ++depth) moves[depth] = frames_[depth].direction();
    return moves;
  }

 private:
  std::unique_ptr<Frame[]> frames_;
  std::ptrdiff_t top_ = -1;
};

}  // namespace maze::core
