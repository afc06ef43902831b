// The backtracking search as a film. It watches the real search and can draw any moment of it, but knows
// nothing of time or of terminals.
#pragma once

#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "maze/finding.hpp"
#include "maze/search.hpp"

namespace maze {

/// In characters.
struct Window {
  int lines;
  int columns;
};

class Animation : public Watcher {
 public:
  /// The maze must outlive this.
  explicit Animation(const Maze& maze, Numbering numbering = {});
  ~Animation() override;

  void push(Position cell, std::optional<Direction> entered_by) override;
  void pop(Position cell) override;

  /// Lines that fit the window: what just happened, and then the maze with the stack beside it.
  /// Where the maze is too large, the view moves to keep the top of the stack in sight.
  std::vector<std::string> render(Window window, bool colour);

 private:
  class Scene;
  std::unique_ptr<Scene> scene_;
};

}  // namespace maze
