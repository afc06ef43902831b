// Counts the ways out of 64 cells at once. Each bit of a word stands for one cell.
#include <bit>
#include <cstdint>

#include "analysis/statistics/counts.hpp"
#include "search/level.hpp"

namespace maze {
namespace {

/// The cells that have had at least so many ways out added.
struct WaysOut {
  std::uint64_t one = 0;
  std::uint64_t two = 0;
  std::uint64_t three = 0;

  void add(std::uint64_t cells) {
    three |= two & cells;
    two |= one & cells;
    one |= cells;
  }
};

std::size_t cells_in(std::uint64_t word) { return static_cast<std::size_t>(std::popcount(word)); }

/// Where a rule lets a diagonal step pass, given which of its side cells are open.
std::uint64_t passes_between(MoveRule rule, std::uint64_t one, std::uint64_t other) {
  if (rule == MoveRule::Eight) return ~std::uint64_t{};
  return rule == MoveRule::EightNoCut ? one & other : one | other;
}

}  // namespace

LinkCounts count_links(const Maze& maze) {
  using enum Direction;
  const Grid& grid = maze.grid;
  const Steps steps(maze.grid, maze.moves);
  const Cell last = grid.cell({grid.rows() - 1, grid.cols() - 1});
  LinkCounts counts;
  for (Cell first = grid.cell({0, 0}); first <= last; first = first + 64) {
    const std::uint64_t open = grid.open_cells().run(first);
    const auto onto = [&](Direction move) { return open & grid.open_cells().run(steps.to(first, move)); };
    WaysOut ways;
    // Each link is counted from the first of its two cells.
    const auto add = [&](std::uint64_t onward, std::uint64_t backward) {
      counts.links += cells_in(onward);
      ways.add(onward);
      ways.add(backward);
    };
    if (grid.has_thin_walls()) {
      add(onto(E) & ~grid.east_walls().run(first), onto(W) & ~grid.east_walls().run(steps.to(first, W)));
      add(onto(S) & ~grid.south_walls().run(first), onto(N) & ~grid.south_walls().run(steps.to(first, N)));
    } else {
      add(onto(E), onto(W));
      add(onto(S), onto(N));
    }
    if (has_diagonals(maze)) {
      const auto diagonal = [&](Direction move, Direction one, Direction other) {
        return onto(move) & passes_between(maze.moves, onto(one), onto(other));
      };
      add(diagonal(SE, S, E), diagonal(NW, N, W));
      add(diagonal(SW, S, W), diagonal(NE, N, E));
    }
    counts.dead_ends += cells_in(ways.one & ~ways.two);
    counts.junctions += cells_in(ways.three);
  }
  return counts;
}

}  // namespace maze
