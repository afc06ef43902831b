// One wave spreads from the start and one from the goals, each until its front is 1.5 times the other's.
// While they share no cell, every path is longer than the sum of their depths. So the first step that makes
// them share one also makes that sum the fewest steps. If either runs dry first, there is no path.
#include <algorithm>
#include <array>
#include <cstdlib>

#include "core/padded.hpp"
#include "search/common/threads.hpp"
#include "search/tuned/quick_looks.hpp"
#include "search/tuned/tuned.hpp"
#include "search/tuned/wave.hpp"

namespace maze::search {
namespace {

/// Walks back along the labels. The two waves share them, since they stop as soon as they share a cell, and
/// no way back from there passes another shared one.
class Trail {
 public:
  Trail(const Maze& maze, std::span<const Labels> labels)
      : grid_(maze.grid),
        steps_(maze.grid, maze.moves),
        tiling_(maze.grid),
        labels_(labels),
        neighbours_(has_diagonals(maze) ? 0x07'05'07 : 0x02'05'02) {}

  /// Writes the moves from a cell of some depth back to a source, keeping out of the other wave's cells.
  [[gnu::flatten]] void descend(Position at, std::size_t depth, const Wave& other, Direction* out) const {
    // It walks within a window of 8×8 cells around itself, and takes a new one when it comes to the rim.
    constexpr int middle = 3;
    constexpr TileBits rim = north_row | south_row | west_column | east_column;
    Labels label = Labels::of(depth);
    for (Direction* const end = out + depth; out != end;) {
      const Position corner{at.row - middle, at.col - middle};
      const Labels window{
          tiling_.window(corner, [&](TileIndex tile) { return labels_[tile].low & other.unseen(tile); }),
          tiling_.window(corner, [&](TileIndex tile) { return labels_[tile].high & other.unseen(tile); })};
      const auto position = [&](TileBits cell) {
        const int bit = std::countr_zero(cell);
        return Position{corner.row + bit / 8, corner.col + bit % 8};
      };
      TileBits cell = TileBits{1} << one_row_and_column * middle;
      while ((cell & rim) == 0 && out != end) {
        label = label.earlier();
        TileBits nearer = window.cells_like(label) & (cell >> one_row_and_column) * neighbours_;
        // Some legal step leads nearer, so a lone neighbour with the label needs no test.
        if ((nearer & (nearer - 1)) != 0) nearer = choose(cell, position(cell), nearer);
        *out++ = move_between(std::exchange(cell, nearer), nearer);
      }
      at = position(cell);
    }
  }

 private:
  static constexpr int one_row_and_column = 9;  // In the bits of a tile.

  /// Of several neighbours that are nearer, one that a legal step leads to: a straight one if there is any.
  TileBits choose(TileBits cell, Position at, TileBits candidates) const {
    const auto block = static_cast<unsigned>(candidates >> (std::countr_zero(cell) - one_row_and_column));
    const core::Neighbourhood around = (block & 07) | (block >> 5U & 070) | (block >> 10U & 0700);
    const MoveSet moves = core::legal_moves(MoveRule::Eight)[around] & steps_.from(cell_at(grid_, at));
    const MoveSet straight = moves & MoveSet::straight();
    const Move& move = move_of(straight.empty() ? static_cast<Direction>(std::bit_width(moves.bits()) - 1)
                                                : straight.first());
    return std::rotl(cell, move.rows * 8 + move.cols);
  }

  const Grid& grid_;
  Steps steps_;
  Tiling tiling_;
  std::span<const Labels> labels_;
  TileBits neighbours_;  // Around the cell at 1,1 of a tile. Multiplying moves them to another cell.
};

enum End : std::uint8_t { FromStart, FromGoals };

constexpr End other(End end) { return end == FromStart ? FromGoals : FromStart; }

// Any shared cell would do. The one nearest the start keeps a path over open ground from swerving.
Position meeting_cell(const Tiling& tiling, const Wave& wave, const Wave& oncoming, Position start) {
  const auto distance = [&](Position at) {
    return std::int64_t{std::abs(at.row - start.row)} + std::abs(at.col - start.col);
  };
  std::optional<Position> nearest;
  for (const Patch patch : wave.front()) {
    for (TileBits shared = oncoming.seen(patch); shared != 0; shared &= shared - 1) {
      const Position at = tiling.position({patch.tile, shared});
      if (!nearest || distance(at) < distance(*nearest)) nearest = at;
    }
  }
  return *nearest;
}

/// Looking over a front takes about as long as moving it, so it is not done at each step.
constexpr std::size_t steps_between_drops = 16;

/// A wave that keeps only the patches nearest to the goal. Over open ground it soon gets there, in a few more
/// steps than the fewest. Among long walls it soon runs dry.
std::optional<std::size_t> steps_of_scout(const Maze& maze, const TileSteps& tile_steps, Plane open) {
  constexpr std::size_t most_patches = 16;
  const Tiling tiling(maze.grid);
  const Position goal = maze.goals.front();
  const auto squared_distance = [&](Patch patch) {
    const Position at = tiling.position(patch);
    const std::int64_t rows = at.row - goal.row;
    const std::int64_t cols = at.col - goal.col;
    return rows * rows + cols * cols;
  };
  Wave scout(tiling, std::move(open), {&maze.start, 1}, nullptr);
  std::vector<std::int64_t> distances;
  for (const Patch last = tiling.patch(goal); scout.seen(last) == 0; scout.advance(tile_steps)) {
    if (scout.front().empty()) return std::nullopt;
    if (scout.depth() % steps_between_drops != 0 || scout.front().size() <= most_patches) continue;
    distances.clear();
    for (const Patch patch : scout.front()) distances.push_back(squared_distance(patch));
    std::nth_element(distances.begin(), distances.begin() + most_patches, distances.end());
    scout.drop([&](Patch patch) { return squared_distance(patch) >= distances[most_patches]; });
  }
  return scout.depth();
}

/// Moves the waves on. Given the steps of some path, it drops the patches through which every path has more,
/// as A* would pass them over. No cell of a shortest path is among them, so those keep their true depths.
class Mover {
 public:
  Mover(const Maze& maze, const TileSteps& tile_steps, std::optional<std::size_t> most_steps)
      : maze_(maze), tiling_(maze.grid), tile_steps_(tile_steps), most_steps_(most_steps) {}

  void advance(Wave& wave, End from) const {
    if (most_steps_ && wave.depth() % steps_between_drops == 0) {
      const Position target = from == FromStart ? maze_.goals.front() : maze_.start;
      wave.drop([&](Patch patch) { return wave.depth() + fewest_steps(patch.tile, target) > *most_steps_; });
    }
    wave.advance(tile_steps_);
  }

 private:
  /// From any cell of a tile, if no wall were there.
  std::size_t fewest_steps(TileIndex tile, Position to) const {
    const Position first = tiling_.position({tile, 1});
    const int rows = std::max({first.row - to.row, to.row - first.row - 7, 0});
    const int cols = std::max({first.col - to.col, to.col - first.col - 7, 0});
    return static_cast<std::size_t>(has_diagonals(maze_) ? std::max(rows, cols) : rows + cols);
  }

  const Maze& maze_;
  Tiling tiling_;
  const TileSteps& tile_steps_;
  std::optional<std::size_t> most_steps_;
};

/// With nearer ends, a scout takes about as long as the search that it would shorten.
bool repays_scout(const Maze& maze) {
  constexpr int fewest_steps_apart = 256;
  if (maze.goals.size() != 1) return false;
  const Position goal = maze.goals.front();
  return std::abs(goal.row - maze.start.row) + std::abs(goal.col - maze.start.col) >= fewest_steps_apart;
}

/// The steps that both waves can take and still have no tile in common.
std::size_t steps_alone(const Maze& maze, const Tiling& tiling, const std::array<Wave, 2>& waves) {
  Separation apart(maze);
  for (const Patch patch : waves[FromStart].front()) apart.add_from_start(tiling.position(patch));
  for (const Patch patch : waves[FromGoals].front()) apart.add_from_goals(tiling.position(patch));
  // Only one cell of each patch was measured, and a tile is 14 steps from corner to corner. This allows for a
  // tile at each front and one between them.
  constexpr std::size_t margin = 48;
  return (std::max(apart.steps(), margin) - margin) / 2;
}

/// Moves both waves at once while they are far apart. The rounds are the same with any number of threads, and
/// so then is the path.
void approach(const Maze& maze, const Mover& mover, std::array<Wave, 2>& waves, unsigned threads) {
  constexpr std::size_t shortest_round = 32;
  constexpr std::size_t patches_that_repay_a_thread = 10'000;
  constexpr std::size_t patches_not_worth_waiting_for = 64;
  const Tiling tiling(maze.grid);
  while (true) {
    // Rounds no more than double the depth, so that a wave which is shut in is soon seen to be.
    const std::size_t steps = std::min(steps_alone(maze, tiling, waves),
                                       shortest_round + std::max(waves[0].depth(), waves[1].depth()));
    if (steps < shortest_round) return;
    const std::size_t smaller = std::min(waves[0].front().size(), waves[1].front().size());
    share_work(2, smaller * steps < patches_that_repay_a_thread ? 1 : threads, [&](std::size_t end) {
      if (waves[end].front().size() > 2 * smaller + patches_not_worth_waiting_for) return;
      for (std::size_t step = 0; step < steps; ++step) mover.advance(waves[end], static_cast<End>(end));
    });
  }
}

/// Returns the End whose wave moved last.
std::optional<End> meet(const Mover& mover, std::array<Wave, 2>& waves) {
  for (End end = FromStart;; mover.advance(waves[end], end)) {
    TileBits shared = 0;
    for (const Patch patch : waves[end].front()) shared |= waves[other(end)].seen(patch);
    if (shared != 0) return end;
    if (2 * waves[end].front().size() > 3 * waves[other(end)].front().size()) end = other(end);
    if (waves[end].front().empty()) return std::nullopt;
  }
}

}  // namespace

Solution solve_by_waves(const Maze& maze, bool with_path, unsigned threads) {
  const Tiling tiling(maze.grid);
  const TileSteps tile_steps(maze);
  Plane open = tiling.cut(open_cells(maze.grid));
  const Mover mover(maze, tile_steps,
                    repays_scout(maze) ? steps_of_scout(maze, tile_steps, open) : std::nullopt);
  std::vector<Labels> labels(with_path ? tiling.tiles() : 0);
  Labels* const record = with_path ? labels.data() : nullptr;
  std::array waves{Wave(tiling, open, {&maze.start, 1}, record),
                   Wave(tiling, std::move(open), maze.goals, record)};

  if (!maze.goals.empty()) approach(maze, mover, waves, threads);
  const std::optional<End> last = meet(mover, waves);
  if (!last) return {};
  const std::size_t steps = waves[FromStart].depth() + waves[FromGoals].depth();
  if (!with_path) return {steps};

  const Position cell = meeting_cell(tiling, waves[*last], waves[other(*last)], maze.start);
  const Trail trail(maze, labels);
  Path path{maze.start, std::vector<Direction>(steps)};
  Direction* const first = path.moves.data();
  Direction* const middle = first + waves[FromStart].depth();
  share_work(2, steps < steps_that_repay_a_thread ? 1 : threads, [&](std::size_t end) {
    if (end == FromGoals) return trail.descend(cell, waves[FromGoals].depth(), waves[FromStart], middle);
    trail.descend(cell, waves[FromStart].depth(), waves[FromGoals], first);
    turn_round({first, middle});
  });
  return solution_of(std::move(path));
}

}  // namespace maze::search
