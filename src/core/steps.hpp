// Says which steps are legal, under the corner rules and thin walls. The general searches ask here.
#pragma once

#include <array>
#include <span>
#include <vector>

#include "core/move_set.hpp"
#include "core/padded.hpp"
#include "maze/grid.hpp"

namespace maze::core {

using detail::Cell;
using detail::CellSet;

/// A 3×3 block of cells as nine bits, in reading order from the lowest.
using Neighbourhood = unsigned;
using MoveLookup = std::array<MoveSet, 512>;

/// For each neighbourhood of open cells, the moves that a rule allows from its centre.
const MoveLookup& legal_moves(MoveRule rule);

/// The given order, or the table's if that is empty. Throws std::invalid_argument unless it names each move
/// that the grid and the rule allow, and none twice.
std::vector<Direction> checked_order(const Grid& grid, MoveRule rule, std::span<const Direction> order);

/// Searches ask it at each cell, so it is forced in line. Calls would cost them a tenth of their time.
class Steps {
 public:
  Steps(const Grid& grid, MoveRule rule);

  /// The legal moves out of a cell of the grid. From an open cell, each can also be made in reverse.
  [[gnu::always_inline]] MoveSet from(Cell cell) const {
    const MoveSet moves = legal_[neighbourhood(open_cells(grid_), cell)];
    return grid_.has_thin_walls() ? moves - thin_walls_around(cell) : moves;
  }

  /// The moves, legal or not, that would land in a set.
  MoveSet into(const CellSet& set, Cell cell) const { return any_[neighbourhood(set, cell)]; }

  /// The legal moves that land in a set of open cells.
  [[gnu::always_inline]] MoveSet within(const CellSet& open, Cell cell) const {
    return only_landing_matters_ ? legal_[neighbourhood(open, cell)] : from(cell) & into(open, cell);
  }

  Cell to(Cell cell, Direction direction) const { return cell + offsets_[number(direction)]; }
  Cell back(Cell cell, Direction entered_by) const { return cell + -offsets_[number(entered_by)]; }

 private:
  [[gnu::always_inline]] Neighbourhood neighbourhood(const CellSet& set, Cell cell) const {
    return set.three(to(cell, Direction::NW)) | set.three(cell + -1) << 3U |
           set.three(to(cell, Direction::SW)) << 6U;
  }

  MoveSet thin_walls_around(Cell cell) const {
    const auto side = [](bool wall, Direction direction) {
      return wall ? MoveSet::of(direction) : MoveSet();
    };
    return side(east_walls(grid_).contains(cell), Direction::E) |
           side(south_walls(grid_).contains(cell), Direction::S) |
           side(east_walls(grid_).contains(to(cell, Direction::W)), Direction::W) |
           side(south_walls(grid_).contains(to(cell, Direction::N)), Direction::N);
  }

  const Grid& grid_;
  const MoveLookup& legal_;
  const MoveLookup& any_ = legal_moves(MoveRule::Eight);
  bool only_landing_matters_;  // No corner rule or thin wall bars a move.
  std::array<int, 8> offsets_{};
};

/// Throws std::invalid_argument unless every end is an open cell, so that a search can trust its loop.
void check_ends(const Grid& grid, Position start, std::span<const Position> goals);

/// The goals, for a search that asks of every cell whether it is one. Only the cells from the first goal to
/// the last have a bit, since a set as large as the grid often takes longer to clear than the search takes to
/// run.
class Goals {
 public:
  Goals(const Grid& grid, std::span<const Position> goals);

  bool contains(Cell cell) const { return index(shift(cell)) < span_ && shifted_.contains(shift(cell)); }

 private:
  // The subtraction is unsigned, so a cell before the first goal is out of range too.
  Cell shift(Cell cell) const { return cell + -static_cast<int>(first_); }

  std::size_t first_ = 0;
  std::size_t span_ = 0;
  CellSet shifted_;
};

}  // namespace maze::core
