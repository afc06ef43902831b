// The backtracking search as a film. It watches the real search and can draw any moment of it, but knows
// nothing of time or of terminals.
#pragma once

#include <cstddef>
#include <deque>
#include <string>
#include <vector>

#include "maze/finding.hpp"
#include "write/tile_board.hpp"

namespace maze {

/// In characters.
struct Window {
  int lines;
  int columns;
};

class Animation : public Watcher {
 public:
  explicit Animation(const Maze& maze, Numbering numbering = {});

  void push(Position cell, std::optional<Direction> entered_by) override;
  void pop(Position cell) override;

  /// Lines that fit the window: what just happened, and then the maze with the stack beside it.
  /// Where the maze is too large, the view moves to keep the top of the stack in sight.
  std::vector<std::string> render(Window window, bool colour);

 private:
  struct StackFrame {
    Position cell;
    std::optional<Direction> cursor = std::nullopt;
  };
  struct DeadEnd {
    Position cell;
    std::size_t popped_at;
  };

  void set_ground(Position cell, Ground ground) { board_[board_.tile_of(cell)].set_ground(ground); }
  bool is_solved() const { return !stack_.empty() && board_[board_.tile_of(stack_.back().cell)].is_goal(); }
  void advance(Position cell);
  std::string caption() const;
  std::vector<std::string> stack_panel(int lines) const;

  TileBoard board_;
  std::vector<Direction> order_;
  Numbering numbering_;
  std::size_t digits_;  // Of the longest row or column number.
  std::vector<StackFrame> stack_;
  std::deque<DeadEnd> fading_;
  std::size_t steps_ = 0;  // Pushes and pops so far.
  Position last_cell_;     // Of the latest of them.
  Position view_;          // The top-left tile in sight.
};

}  // namespace maze
