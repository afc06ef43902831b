#include "maze/animation.hpp"

#include <algorithm>
#include <deque>

#include "core/move_set.hpp"
#include "text/names.hpp"
#include "write/drawing/terminal_drawing.hpp"

namespace maze::writer {
namespace {

// For how many steps a dead end is bright, and then until when it fades.
constexpr std::size_t bright_steps = 2;
constexpr std::size_t fading_steps = 6;

constexpr int fewest_tiles_beside_stack = 5;

/// The rows or the columns that there are to see: `total` of them, from `least`.
struct FrameExtent {
  int least;
  int total;
};

// The view rests while the focus stays out of its outer quarters, which is calmer than keeping it centred.
int follow(int first, int focus, int shown, FrameExtent extent) {
  const int slack = shown / 4;
  return std::clamp(std::clamp(first, focus + slack + 1 - shown, focus - slack), extent.least,
                    extent.least + extent.total - shown);
}

std::size_t digits_for(Position last) {
  return std::max(std::string_view("row").size(), std::to_string(std::max(last.row, last.col)).size());
}

}  // namespace

/// The board and the stack, as the search has left them so far.
class StackScene {
 public:
  StackScene(const Maze& maze, Numbering numbering);

  void push(Position cell, std::optional<Direction> entered_by);
  void pop(Position cell);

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

StackScene::StackScene(const Maze& maze, Numbering numbering)
    : board_(maze),
      order_(maze.order),
      numbering_(numbering),
      digits_(digits_for(numbering.shown(Position{maze.grid.rows() - 1, maze.grid.cols() - 1}))),
      last_cell_(maze.start),
      view_{-frame_tiles(board_), -frame_tiles(board_)} {}

void StackScene::push(Position cell, std::optional<Direction> entered_by) {
  if (entered_by) {
    stack_.back().cursor = entered_by;
    board_.add_step(stack_.back().cell, *entered_by);
  }
  stack_.push_back({cell});
  advance(cell);
}

void StackScene::pop(Position cell) {
  stack_.pop_back();
  if (!stack_.empty()) board_.remove_step(stack_.back().cell);
  fading_.push_back({cell, steps_});
  advance(cell);
}

void StackScene::advance(Position cell) {
  const bool is_over = stack_.empty() || is_solved();
  for (const DeadEnd& dead_end : fading_) {
    const std::size_t age = is_over ? fading_steps : steps_ - dead_end.popped_at;
    set_ground(dead_end.cell, age < bright_steps   ? Ground::JustPopped
                              : age < fading_steps ? Ground::Fading
                                                   : Ground::Reached);
  }
  if (!fading_.empty() && steps_ - fading_.front().popped_at >= fading_steps) fading_.pop_front();
  // Cells lower on the stack keep this ground too, but are drawn as their arrows.
  if (!stack_.empty()) set_ground(stack_.back().cell, Ground::TopOfStack);
  last_cell_ = cell;
  ++steps_;
}

std::string StackScene::caption() const {
  if (stack_.empty()) return steps_ == 0 ? "" : "no path: the stack is empty";
  const Position top = stack_.back().cell;
  if (is_solved()) {
    return formatted("solved in {}: the stack is the path", counted(stack_.size() - 1, "step"));
  }
  const Position last = numbering_.shown(last_cell_);
  return formatted("{} {} {}", top == last_cell_ ? "push" : "pop", last.row, last.col);
}

// The bottom frame comes first, as in the textbook's array. The heading is the widest line.
std::vector<std::string> StackScene::stack_panel(int lines) const {
  std::vector<std::string> panel{formatted("    {1:>{0}} {2:>{0}} cursor", digits_, "row", "col")};
  const auto room = static_cast<std::size_t>(std::max(lines - 1, 0));
  std::size_t depth = stack_.size() - std::min(stack_.size(), room);
  if (depth > 0 && room > 1) panel.push_back(formatted("    {} more", ++depth));
  for (; depth < stack_.size(); ++depth) {
    const Position cell = numbering_.shown(stack_[depth].cell);
    const std::optional<Direction> cursor = stack_[depth].cursor;
    panel.push_back(formatted("{1:3} {2:{0}} {3:{0}} {4}", digits_, depth + 1 == stack_.size() ? "top" : "",
                              cell.row, cell.col,
                              cursor ? formatted("{:{}} {}", core::place_in(order_, *cursor),
                                                 cursor == Direction::Jump ? 1 : 2, name(*cursor))
                                     : "-1"));
  }
  return panel;
}

std::vector<std::string> StackScene::render(Window window, bool colour) {
  const int lines = std::max(window.lines - 1, 0);
  std::vector<std::string> panel = stack_panel(lines);
  // A run of thin walls and rooms can be one column over its average.
  const auto tiles_in = [](int columns) { return std::max(columns - 1, 0) / columns_per_tile; };
  constexpr int gap = 1;
  int tiles = tiles_in(window.columns - gap - static_cast<int>(panel.front().size()));
  if (tiles < fewest_tiles_beside_stack) {
    panel.clear();
    tiles = tiles_in(window.columns);
  }

  std::vector<std::string> screen{caption().substr(0, static_cast<std::size_t>(window.columns))};
  const int frame = frame_tiles(board_);
  const FrameExtent down{-frame, board_.rows() + 2 * frame};
  const FrameExtent across{-frame, board_.cols() + 2 * frame};
  const int rows = std::min(lines, down.total);
  const int cols = std::min(tiles, across.total);
  if (rows == 0 || cols == 0) return screen;
  const Position focus = board_.tile_of(stack_.empty() ? last_cell_ : stack_.back().cell);
  view_ = {follow(view_.row, focus.row, rows, down), follow(view_.col, focus.col, cols, across)};

  for (int line = 0; line < std::max(rows, static_cast<int>(panel.size())); ++line) {
    screen.push_back(collect([&](Sink& sink) {
      const int used =
          line < rows ? draw_tiles(board_, {view_.row + line, view_.col}, cols, colour, sink) : 0;
      if (line >= static_cast<int>(panel.size())) return;
      sink.print("{:{}}{}", "", cols * columns_per_tile + 1 + gap - used,
                 panel[static_cast<std::size_t>(line)]);
    }));
  }
  return screen;
}

}  // namespace maze::writer

namespace maze {

class Animation::Scene : public writer::StackScene {
  using StackScene::StackScene;
};

Animation::Animation(const Maze& maze, Numbering numbering)
    : scene_(std::make_unique<Scene>(maze, numbering)) {}
Animation::~Animation() = default;

void Animation::push(Position cell, std::optional<Direction> entered_by) { scene_->push(cell, entered_by); }
void Animation::pop(Position cell) { scene_->pop(cell); }
std::vector<std::string> Animation::render(Window window, bool colour) {
  return scene_->render(window, colour);
}

}  // namespace maze
