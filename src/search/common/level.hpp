// A maze with its rules, indexed for searching. `successors` is the one place that knows where a walker may
// go next and at what cost. Every search under rules, the judge and the explanations ask it.
//
// Most cells of a level have no rule near them, and get their moves from the core's `Steps`. The rest are
// marked as special, and take a slower way that knows all the rules.
#pragma once

#include <algorithm>
#include <array>
#include <bit>
#include <memory>
#include <optional>
#include <span>
#include <vector>

#include "search/common/inventory.hpp"
#include "search/common/prices.hpp"

namespace maze::search {

/// Whether the steps out of a cell are not just those that the walls leave.
inline bool changes_steps(const Rules& rules) {
  return rules.wrap || !rules.locks.empty() || !rules.portals.empty() || !rules.one_way.empty();
}
/// Whether only the walls decide where a path may go and end. Each step can then be made in reverse.
inline bool has_only_walls(const Maze& maze) {
  return !changes_steps(maze.rules) && !maze.rules.has_errands();
}

/// Throws std::invalid_argument unless every end is an open cell.
inline void check_ends(const Maze& maze) { core::check_ends(maze.grid, maze.start, maze.goals); }
/// The goals as a set. Throws as check_ends does.
CellSet checked_goals(const Maze& maze);

/// Calls `visit(Cell)` for each member of a set, in reading order.
template <class Visit>
void for_each_cell(const CellSet& cells, Visit visit) {
  for (std::size_t word = 0; word < cells.words().size(); ++word) {
    for (std::uint64_t bits = cells.words()[word]; bits != 0; bits &= bits - 1) {
      visit(static_cast<Cell>(word * 64) + std::countr_zero(bits));
    }
  }
}

struct Successor {
  Direction move;
  Stance to;
  double cost;
  TokenId lock;  ///< The step may be made only with an inventory that opens this.
};

class Level {
 public:
  /// The maze must outlive it. Throws std::invalid_argument for ends or rules that make no sense.
  explicit Level(const Maze& maze) : Level(maze, Prices(maze)) {}
  Level(const Maze& maze, Prices prices) : Level(maze, prices, true) {}
  /// Ignores the maze's start and goals, so it has no `start()`, and no door stands open under one.
  static Level without_ends(const Maze& maze) { return {maze, Prices(maze), false}; }

  const Maze& maze() const { return maze_; }
  const Grid& grid() const { return maze_.grid; }
  const Prices& prices() const { return prices_; }
  Stance start() const { return {cell_at(grid(), maze_.start), prices_.first_heading()}; }
  bool is_goal(Cell cell) const { return goals_.contains(cell); }

  /// Calls `visit(Successor)` for each legal step that lands in a set of open cells, in the maze's order of
  /// moves and with a jump last.
  template <class Visit>
  void successors(Stance from, const CellSet& open, Visit visit) const {
    const auto step = [&](Direction move, Cell to, TokenId lock) {
      visit(Successor{move,
                      {to, prices_.heading_after(from.heading, move)},
                      prices_.of_step(from.heading, move, to),
                      lock});
    };
    if (!special_.contains(from.cell)) [[likely]] {
      for (MoveSet left = steps_.within(open, from.cell); !left.empty();) {
        const Direction move = order_.first(left);
        left = left - MoveSet::of(move);
        step(move, steps_.to(from.cell, move), no_lock);
      }
      return;
    }
    for (const Way& way : ways_from(from.cell)) {
      if (open.contains(way.to)) step(way.move, way.to, lock_at(way.to));
    }
  }

  template <class Visit>
  void successors(Stance from, Visit visit) const {
    successors(from, open_cells(grid()), visit);
  }

  /// How many successors a cell has.
  int ways_out(Cell cell) const {
    return special_.contains(cell) ? static_cast<int>(ways_from(cell).count) : steps_.from(cell).size();
  }

  /// Where a move from a cell aims, legal or not. It may be off the grid. A jump from no portal stays put.
  Position aim(Position from, Direction move) const;
  /// The cell that a legal move came from.
  Cell back(Cell cell, Direction entered_by) const {
    return special_.contains(cell) ? cell_at(grid(), aim(position_of(grid(), cell), opposite(entered_by)))
                                   : steps_.back(cell, entered_by);
  }
  /// Adds legal moves to a path that ends at `from`.
  void extend(Path& path, Cell from, std::span<const Direction> moves) const;
  /// The path that legal moves make from a cell.
  Path path_from(Cell from, std::span<const Direction> moves) const;
  /// The moves from a search's source to a cell, where `came_by(cell)` gives the move that entered each.
  template <class CameBy>
  std::vector<Direction> retrace(Cell source, Cell to, CameBy came_by) const {
    std::vector<Direction> moves;
    for (; to != source; to = back(to, moves.back())) moves.push_back(came_by(to));
    std::reverse(moves.begin(), moves.end());
    return moves;
  }
  std::optional<Direction> only_way_out(Cell cell) const { return feature_at(cell).way_out; }

  // Keys and items.

  /// The cells at which an inventory changes or matters: the start, then keys, doors and items.
  std::span<const Cell> points() const { return points_; }
  /// The cell's index in `points`.
  std::optional<std::size_t> point_at(Cell cell) const {
    const std::size_t point = feature_number(cell) - std::size_t{1};
    return point < points_.size() ? std::optional(point) : std::nullopt;
  }
  TokenId lock_at(Cell cell) const { return feature_at(cell).lock; }
  std::span<const TokenId> tokens_at(Cell cell) const { return feature_at(cell).tokens; }
  /// What lies at the start.
  Inventory first_inventory() const;
  /// Whether a path may end here.
  bool is_finished(Cell cell, const Inventory& held) const {
    return held.items_left() == 0 && (maze_.goals.empty() ? items_ > 0 : is_goal(cell));
  }

 private:
  /// What the rules say of one cell.
  struct Feature {
    std::vector<TokenId> tokens;
    TokenId lock = no_lock;
    std::optional<Position> twin;  ///< The other end of its portal.
    std::optional<Direction> way_out;
  };
  struct Way {
    Direction move;
    Cell to;
  };
  struct Ways {
    std::array<Way, 9> ways;
    std::size_t count = 0;

    const Way* begin() const { return ways.data(); }
    const Way* end() const { return ways.data() + count; }
  };

  Level(const Maze& maze, Prices prices, bool has_ends);

  std::uint32_t feature_number(Cell cell) const {
    return featured_.contains(cell) ? feature_numbers_[index(cell)] : 0;
  }
  const Feature& feature_at(Cell cell) const { return features_[feature_number(cell)]; }
  Feature& add_feature(Position at);
  void add_errands(std::optional<Position> start);
  void add_passages();
  void mark_special_around(Position at);
  MoveSet moves_between_walls(Position at) const;
  Ways ways_from(Cell cell) const;

  const Maze& maze_;
  Prices prices_;
  core::Goals goals_;
  Steps steps_;
  core::MoveOrder order_;
  CellSet special_;
  CellSet featured_;
  std::unique_ptr<std::uint32_t[]> feature_numbers_;  // Written only for featured cells.
  std::vector<Feature> features_{1};                  // The first is that of a plain cell.
  std::vector<Cell> points_;
  std::size_t items_ = 0;
};

}  // namespace maze::search
