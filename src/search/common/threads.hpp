// What the searches that use threads share. A thread never changes an answer.
#pragma once

#include <algorithm>
#include <cstdint>
#include <cstdlib>
#include <functional>
#include <limits>

#include "maze/search.hpp"

namespace maze::search {

/// Up to `threads` threads, the caller's among them, each give `do_job` the next job's number until none is
/// left. An exception on any of them ends the work and is thrown here.
void share_work(std::size_t jobs, std::size_t threads, const std::function<void(std::size_t)>& do_job);

/// With fewer, a second thread takes longer to start than to retrace its half of a path.
inline constexpr std::size_t steps_that_repay_a_thread = 50'000;

/// How far apart the fronts of two searches are at least, which tells how long each can go on alone. Each
/// front is projected onto the line from the start to the first goal. The gap between the projections is
/// divided by the furthest that one step can go along that line.
class Separation {
 public:
  /// The maze must have a goal.
  explicit Separation(const Maze& maze)
      : down_(maze.goals.front().row - maze.start.row),
        across_(maze.goals.front().col - maze.start.col),
        stride_(has_diagonals(maze) ? std::abs(down_) + std::abs(across_)
                                    : std::max(std::abs(down_), std::abs(across_))) {}

  void add_from_start(Position at) { start_side_ = std::max(start_side_, projection(at)); }
  void add_from_goals(Position at) { goal_side_ = std::min(goal_side_, projection(at)); }

  /// No walk from one front to the other has fewer steps, unless it leaps. It is 0 if either is empty.
  std::size_t steps() const {
    if (start_side_ == -nowhere || goal_side_ == nowhere || goal_side_ <= start_side_) return 0;
    return static_cast<std::size_t>((goal_side_ - start_side_) / stride_);
  }

 private:
  static constexpr std::int64_t nowhere = std::numeric_limits<std::int64_t>::max();

  std::int64_t projection(Position at) const { return at.row * down_ + at.col * across_; }

  std::int64_t down_;
  std::int64_t across_;
  std::int64_t stride_;
  std::int64_t start_side_ = -nowhere;
  std::int64_t goal_side_ = nowhere;
};

}  // namespace maze::search
