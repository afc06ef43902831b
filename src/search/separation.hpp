// How far apart the fronts of two searches are at least, which tells how long each can go on alone. Each
// front casts a shadow on the line from the start to the first goal, and the gap between the shadows is
// measured in the longest stride that a step can take along that line.
#pragma once

#include <algorithm>
#include <cstdint>
#include <cstdlib>
#include <limits>

#include "search/level.hpp"

namespace maze {

class Separation {
 public:
  /// The maze must have a goal.
  explicit Separation(const Maze& maze)
      : down_(maze.goals.front().row - maze.start.row),
        across_(maze.goals.front().col - maze.start.col),
        stride_(has_diagonals(maze) ? std::abs(down_) + std::abs(across_)
                                    : std::max(std::abs(down_), std::abs(across_))) {}

  void add_from_start(Position at) { start_side_ = std::max(start_side_, shadow(at)); }
  void add_from_goals(Position at) { goal_side_ = std::min(goal_side_, shadow(at)); }

  /// No walk from one front to the other has fewer steps, unless it leaps. It is 0 if either is empty.
  std::size_t steps() const {
    if (start_side_ == -nowhere || goal_side_ == nowhere || goal_side_ <= start_side_) return 0;
    return static_cast<std::size_t>((goal_side_ - start_side_) / stride_);
  }

 private:
  static constexpr std::int64_t nowhere = std::numeric_limits<std::int64_t>::max();

  std::int64_t shadow(Position at) const { return at.row * down_ + at.col * across_; }

  std::int64_t down_;
  std::int64_t across_;
  std::int64_t stride_;
  std::int64_t start_side_ = -nowhere;
  std::int64_t goal_side_ = nowhere;
};

}  // namespace maze
