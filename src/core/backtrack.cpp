// Depth-first backtracking, as the textbook has it. docs/algorithm.md walks through it.
#include "maze/backtrack.hpp"

#include "core/stack.hpp"
#include "core/steps.hpp"

namespace maze::core {
namespace {

/// The move table's own order, which needs no look-up.
struct TableOrder {
  static Direction first(MoveSet moves) { return moves.first(); }
  static MoveSet after(int cursor) { return MoveSet::after(cursor); }
};

template <class Order, class OnPush, class OnPop>
std::optional<Path> depth_first(const Grid& grid, Position start, const Goals& goals, MoveRule rule,
                                const Order& order, OnPush on_push, OnPop on_pop) {
  const Steps steps(grid, rule);
  CellSet unmarked = open_cells(grid);
  Stack stack(padded_size(grid));

  Cell here = cell_at(grid, start);  // The top frame's cell.
  unmarked.erase(here);
  stack.push(Frame::fresh());
  on_push(here, std::nullopt);

  // The top frame's legal moves that follow its cursor and lead to unmarked cells.
  MoveSet untried = steps.within(unmarked, here);
  while (!goals.contains(here)) {
    if (untried.empty()) {
      stack.pop();
      on_pop(here);
      if (stack.empty()) return std::nullopt;
      here = steps.back(here, stack.top().direction());
      untried = steps.within(unmarked, here) & order.after(stack.top().cursor);
    } else {
      const Direction move = order.first(untried);
      stack.top().point(move);
      here = steps.to(here, move);
      untried = steps.within(unmarked, here);
      unmarked.erase(here);
      stack.push(Frame::fresh());
      on_push(here, move);
    }
  }
  return Path{start, stack.moves()};
}

}  // namespace
}  // namespace maze::core

std::optional<maze::Path> maze::backtrack(const Grid& grid, Position start,
                                          const std::vector<Position>& goals,
                                          const BacktrackOptions& options) {
  core::check_ends(grid, start, goals);
  const core::Goals goal_cells(grid, goals);
  Watcher* const watcher = options.watcher;
  if (watcher == nullptr && options.order.empty()) {
    const auto unwatched = [](auto...) {};
    return core::depth_first(grid, start, goal_cells, options.moves, core::TableOrder(), unwatched,
                             unwatched);
  }
  return core::depth_first(
      grid, start, goal_cells, options.moves,
      core::MoveOrder(core::checked_order(grid, options.moves, options.order)),
      [&](detail::Cell cell, std::optional<Direction> move) {
        if (watcher != nullptr) watcher->push(position_of(grid, cell), move);
      },
      [&](detail::Cell cell) {
        if (watcher != nullptr) watcher->pop(position_of(grid, cell));
      });
}
