// Between walls alone, the counts take 64 cells at a time, with each bit of a word standing for one cell.
#include "maze/statistics.hpp"

#include <algorithm>
#include <bit>
#include <cstdint>
#include <numeric>

#include "search/common/level.hpp"

namespace maze::analysis {
namespace {

using detail::Cell;

struct LinkCounts {
  std::size_t links = 0;  ///< A step and its reverse are one link.
  std::size_t dead_ends = 0;
  std::size_t junctions = 0;
};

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

LinkCounts count_links(const Maze& maze) {
  using enum Direction;
  const Grid& grid = maze.grid;
  const core::Steps steps(maze.grid, maze.moves);
  const Cell last = cell_at(grid, {grid.rows() - 1, grid.cols() - 1});
  LinkCounts counts;
  for (Cell first = cell_at(grid, {0, 0}); first <= last; first = first + 64) {
    const std::uint64_t open = open_cells(grid).run(first);
    const auto onto = [&](Direction move) { return open & open_cells(grid).run(steps.to(first, move)); };
    WaysOut ways;
    // Each link is counted from the first of its two cells.
    const auto add = [&](std::uint64_t onward, std::uint64_t backward) {
      counts.links += cells_in(onward);
      ways.add(onward);
      ways.add(backward);
    };
    if (grid.has_thin_walls()) {
      add(onto(E) & ~east_walls(grid).run(first), onto(W) & ~east_walls(grid).run(steps.to(first, W)));
      add(onto(S) & ~south_walls(grid).run(first), onto(N) & ~south_walls(grid).run(steps.to(first, N)));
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

/// Union-find over numbers from 0.
class DisjointSets {
 public:
  explicit DisjointSets(std::size_t size) : parents_(size) { separate(0, size); }

  /// Puts each of some members in a set of its own. No other member that is still in use may lead to them.
  void separate(std::uint32_t first, std::size_t count) {
    std::iota(parents_.data() + first, parents_.data() + first + count, first);
  }

  std::uint32_t root(std::uint32_t member) {
    while (parents_[member] != member) member = parents_[member] = parents_[parents_[member]];
    return member;
  }

  /// Takes two roots, and says whether they were apart.
  bool join(std::uint32_t lower, std::uint32_t upper) {
    parents_[lower] = upper;
    return lower != upper;
  }

 private:
  std::vector<std::uint32_t> parents_;
};

/// Up to 64 cells of a row, as they are taken from west to east. A stretch is a run of cells in a row that
/// steps join, and is numbered by its first column.
class RowPart {
 public:
  /// The numbers of this row's stretches start at `offset`.
  explicit RowPart(std::uint32_t offset) : offset_(offset) {}

  void load(const Grid& grid, int row, int col) {
    last_before_ = stretch_at(63);
    first_number_ = offset_ + static_cast<std::uint32_t>(col);
    const Cell first = cell_at(grid, {row, col});
    const int count = std::min(grid.cols() - col, 64);
    open = open_cells(grid).run(first) & ~std::uint64_t{} >> (64 - count);
    west_is_open = open_cells(grid).run(first + -1);
    starts = open & (~west_is_open | (grid.has_thin_walls() ? east_walls(grid).run(first + -1) : 0));
  }

  /// The last stretch that starts at or before a bit, which may be -1.
  std::uint32_t stretch_at(int bit) const {
    const std::uint64_t so_far = bit < 0 ? 0 : starts & ~std::uint64_t{} >> (63 - bit);
    return so_far == 0 ? last_before_
                       : first_number_ + static_cast<std::uint32_t>(63 - std::countl_zero(so_far));
  }

  std::uint64_t open = 0;
  std::uint64_t west_is_open = 0;
  std::uint64_t starts = 0;

 private:
  std::uint32_t offset_;
  std::uint32_t first_number_ = 0;
  std::uint32_t last_before_ = 0;
};

/// One pass down the rows, which remembers only two of them. Each stretch begins as a region of its own, and
/// each place where it touches a stretch of the row above makes one region fewer, unless the two were already
/// one. A diagonal step that needs an open side cell joins nothing that two straight steps do not.
std::size_t count_regions(const Maze& maze) {
  const Grid& grid = maze.grid;
  const bool squeezes = has_diagonals(maze) && maze.moves == MoveRule::Eight;
  const auto cols = static_cast<std::uint32_t>(grid.cols());
  DisjointSets stretches(std::size_t{cols} * (grid.rows() > 1 ? 2 : 1));
  std::size_t regions = 0;
  for (int row = 0; row < grid.rows(); ++row) {
    // The rows take turns at the two halves of the sets.
    const std::uint32_t offset = row % 2 == 0 ? 0 : cols;
    stretches.separate(offset, cols);
    RowPart above(cols - offset);
    RowPart here(offset);
    const auto join_at = [&](std::uint64_t bits, int shift_above, int shift_here) {
      for (; bits != 0; bits &= bits - 1) {
        const int bit = std::countr_zero(bits);
        // The root ends up in this row, so that the half of the row above can be used again.
        const std::uint32_t upper = stretches.root(above.stretch_at(bit + shift_above));
        const std::uint32_t own = stretches.root(here.stretch_at(bit + shift_here));
        const bool upper_is_here = upper - offset < cols;
        regions -= stretches.join(upper_is_here ? own : upper, upper_is_here ? upper : own) ? 1U : 0U;
      }
    };
    for (int col = 0; col < grid.cols(); col += 64) {
      above.load(grid, row - 1, col);
      here.load(grid, row, col);
      regions += static_cast<std::size_t>(std::popcount(here.starts));
      if (grid.has_thin_walls()) {
        join_at(above.open & here.open & ~south_walls(grid).run(cell_at(grid, {row - 1, col})), 0, 0);
        continue;
      }
      join_at(above.open & here.open & (above.starts | here.starts), 0, 0);
      if (!squeezes) continue;
      join_at(here.starts & above.west_is_open & ~above.open, -1, 0);
      join_at(above.starts & here.west_is_open & ~here.open, 0, -1);
    }
  }
  return regions;
}

struct Connections {
  LinkCounts counts;
  std::size_t regions = 0;
};

/// A cell at a time, for rules that add steps or take them away.
Connections connections_under_rules(const Maze& maze) {
  const search::Level level = maze.has_ends() ? search::Level(maze) : search::Level::without_ends(maze);
  DisjointSets cells(padded_size(maze.grid));
  const auto root = [&](Cell cell) { return cells.root(static_cast<std::uint32_t>(cell)); };
  Connections found;
  std::size_t half_links = 0;
  search::for_each_cell(open_cells(maze.grid), [&](Cell cell) {
    int ways_out = 0;
    ++found.regions;
    level.successors({cell}, [&](const search::Successor& step) {
      ++ways_out;
      const Direction back = opposite(step.move);
      half_links += level.only_way_out(step.to.cell).value_or(back) == back ? 1U : 2U;
      found.regions -= cells.join(root(cell), root(step.to.cell)) ? 1U : 0U;
    });
    found.counts.dead_ends += ways_out == 1 ? 1U : 0U;
    found.counts.junctions += ways_out >= 3 ? 1U : 0U;
  });
  found.counts.links = half_links / 2;
  return found;
}

Connections connections_of(const Maze& maze) {
  if (search::changes_steps(maze.rules)) return connections_under_rules(maze);
  return {count_links(maze), count_regions(maze)};
}

}  // namespace
}  // namespace maze::analysis

namespace maze {

Statistics measure(const Maze& maze) {
  const auto [counts, regions] = analysis::connections_of(maze);
  const std::size_t open = open_cells(maze.grid).size();
  Statistics result{maze.grid.rows(),
                    maze.grid.cols(),
                    open,
                    regions,
                    counts.dead_ends,
                    counts.junctions,
                    counts.links + regions - open};
  if (maze.has_ends()) result.shortest_steps = fewest_steps(maze);
  if (!result.shortest_steps) return result;
  const bool has_one_path = result.loops == 0 && maze.goals.size() == 1 && !maze.rules.has_errands();
  result.backtrack_steps = has_one_path ? result.shortest_steps : backtrack(maze).value().steps();
  return result;
}

}  // namespace maze
