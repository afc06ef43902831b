// Dijkstra's search without a heap. Cells are settled in order of cost, so the offers made at any one price
// per step are made in order of cost too. A plain queue for each price is therefore sorted, and the cheapest
// offer is at the front of one of the two. With one price this is breadth-first search.
#include <deque>
#include <memory>
#include <numbers>

#include "core/padded.hpp"
#include "search/tuned/tuned.hpp"

namespace maze::search {
namespace {

struct Arrival {
  // Counting the two kinds of step keeps rounding errors from piling up along a path.
  std::uint32_t cheap_steps;
  std::uint32_t dear_steps;
  Cell cell;
  Direction entered_by;

  double cost() const { return cheap_steps + dear_steps * std::numbers::sqrt2; }
};

Arrival take_cheapest(std::deque<Arrival>& cheap, std::deque<Arrival>& dear) {
  const bool from_dear = !dear.empty() && (cheap.empty() || dear.front().cost() < cheap.front().cost());
  std::deque<Arrival>& queue = from_dear ? dear : cheap;
  const Arrival offer = queue.front();
  queue.pop_front();
  return offer;
}

Path retrace(const Maze& maze, const Steps& steps, const Direction* came_by, const Arrival& goal) {
  Path path{maze.start, std::vector<Direction>(std::size_t{goal.cheap_steps} + goal.dear_steps)};
  Cell cell = goal.cell;
  for (std::size_t step = path.steps(); step-- > 0;) {
    path.moves[step] = came_by[index(cell)];
    cell = steps.back(cell, path.moves[step]);
  }
  return path;
}

}  // namespace

std::optional<Path> cheapest_by_two_queues(const Maze& maze, DiagonalCost diagonal_cost) {
  const core::Goals goals(maze.grid, maze.goals);
  const Steps steps(maze.grid, maze.moves);
  const MoveSet dear_moves =
      diagonal_cost == DiagonalCost::One ? MoveSet() : MoveSet::all() - MoveSet::straight();
  const auto came_by = std::make_unique_for_overwrite<Direction[]>(padded_size(maze.grid));

  // A later offer for a cell beats an earlier one only as a straight step after a diagonal, so a cell is
  // queued twice at most.
  CellSet unsettled = open_cells(maze.grid);
  CellSet wants_cheap = unsettled;
  CellSet wants_dear = unsettled;
  std::deque<Arrival> cheap{{0, 0, cell_at(maze.grid, maze.start), Direction::E}};
  std::deque<Arrival> dear;

  while (!cheap.empty() || !dear.empty()) {
    const Arrival at = take_cheapest(cheap, dear);
    if (!unsettled.contains(at.cell)) continue;
    unsettled.erase(at.cell);
    came_by[index(at.cell)] = at.entered_by;
    if (goals.contains(at.cell)) return retrace(maze, steps, came_by.get(), at);

    for (const Direction move : steps.within(wants_cheap, at.cell) - dear_moves) {
      const Cell next = steps.to(at.cell, move);
      wants_cheap.erase(next);
      wants_dear.erase(next);
      cheap.push_back({at.cheap_steps + 1, at.dear_steps, next, move});
    }
    if (dear_moves.empty()) continue;
    for (const Direction move : steps.within(wants_dear, at.cell) - MoveSet::straight()) {
      const Cell next = steps.to(at.cell, move);
      wants_dear.erase(next);
      dear.push_back({at.cheap_steps, at.dear_steps + 1, next, move});
    }
  }
  return std::nullopt;
}

}  // namespace maze::search
