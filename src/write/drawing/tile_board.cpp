#include "write/drawing/tile_board.hpp"

#include <algorithm>
#include <cmath>

#include "analysis/outer_wall.hpp"
#include "analysis/reach.hpp"
#include "core/move_set.hpp"
#include "core/padded.hpp"

namespace maze::writer {
namespace {

static_assert(sizeof(Tile) == 1);

/// The file's own symbol, if it is sure to take one column.
char letter_for(const std::string& symbol, char first, std::size_t lock) {
  if (symbol.size() == 1 && symbol[0] > ' ' && symbol[0] <= '~') return symbol[0];
  return static_cast<char>(first + static_cast<char>(lock % 26));
}

}  // namespace

LevelMarks::LevelMarks(const Maze& maze) : fetched_(maze.rules.items), costs_(maze.rules.costs) {
  const Rules& rules = maze.rules;
  for (const Position item : rules.items) marks_[item] = {};
  for (const OneWay& arrow : rules.one_way) marks_[arrow.cell] = {Mark::OneWay, number(arrow.way_out)};
  for (std::size_t portal = 0; portal < rules.portals.size(); ++portal) {
    marks_[rules.portals[portal].one] = marks_[rules.portals[portal].other] = {Mark::Portal, portal};
  }
  for (std::size_t number = 0; number < rules.locks.size(); ++number) {
    const Lock& lock = rules.locks[number];
    fetched_.insert(fetched_.end(), lock.keys.begin(), lock.keys.end());
    for (const Position door : lock.doors)
      marks_[door] = {Mark::Door, number, letter_for(lock.door_symbol, 'A', number)};
    for (const Position key : lock.keys) {
      if (Mark& mark = marks_[key]; mark.kind < Mark::Key)
        mark = {Mark::Key, number, letter_for(lock.key_symbol, 'a', number)};
    }
  }
  std::ranges::sort(fetched_);

  for (Position cell; !costs_.empty() && cell.row < maze.grid.rows(); ++cell.row) {
    for (cell.col = 0; cell.col < maze.grid.cols(); ++cell.col) {
      const double cost = maze.grid.is_open(cell) ? costs_.at(cell) : 1;
      dearest_ = std::max(dearest_, cost);
      digits_are_costs_ = digits_are_costs_ && cost <= 9 && cost == std::floor(cost);
    }
  }
}

const Mark* LevelMarks::at(Position cell) const {
  const auto found = marks_.find(cell);
  return found == marks_.end() ? nullptr : &found->second;
}

std::optional<int> LevelMarks::cost_digit(Position cell) const {
  const double cost = costs_.at(cell);
  if (cost == 1) return std::nullopt;
  if (digits_are_costs_ || cost < 1) return static_cast<int>(cost);
  return 1 + static_cast<int>(std::ceil(8 * ((cost - 1) / (dearest_ - 1))));
}

std::vector<Pickup> LevelMarks::pickups(const Path& path) const {
  std::vector<Pickup> found;
  if (fetched_.empty()) return found;
  std::vector<bool> taken(fetched_.size());
  for (std::size_t steps = 0; const Position cell : path.cells()) {
    const auto place = static_cast<std::size_t>(std::ranges::lower_bound(fetched_, cell) - fetched_.begin());
    if (place < fetched_.size() && fetched_[place] == cell && !taken[place]) {
      taken[place] = true;
      found.push_back({cell, steps});
    }
    ++steps;
  }
  return found;
}

TileBoard::TileBoard(const Maze& maze)
    : thin_(maze.grid.has_thin_walls()),
      walled_(thin_ || analysis::survey_outer_wall(maze.grid).mostly_wall),
      rows_(thin_ ? 2 * maze.grid.rows() + 1 : maze.grid.rows()),
      cols_(thin_ ? 2 * maze.grid.cols() + 1 : maze.grid.cols()),
      start_(tile_of(maze.start)),
      tiles_(index({rows_, 0})),
      has_rules_(maze.rules.any()),
      marks_(maze),
      path_{maze.start} {
  for (Position cell; cell.row < maze.grid.rows(); ++cell.row) {
    for (cell.col = 0; cell.col < maze.grid.cols(); ++cell.col) {
      (*this)[tile_of(cell)].set_ground(maze.grid.is_open(cell) ? Ground::Open : Ground::Wall);
      if (thin_) raise_thin_walls(maze.grid, cell);
    }
  }
  for (const Position goal : maze.goals) (*this)[tile_of(goal)].set_goal();
}

TileBoard::TileBoard(const Maze& maze, const std::optional<Path>& path, std::span<const Spot> walls_to_remove)
    : TileBoard(maze) {
  bare_ = false;
  if (path) {
    path_ = *path;
    path_.for_each_step([&](Position from, Direction move, Position to) {
      add_step(from, move);
      doubles_back_ = doubles_back_ || (*this)[tile_of(to)].arrow();
    });
  } else {
    shade_reached(maze);
    for (const Spot& wall : walls_to_remove) (*this)[tile_of(wall)].set_ground(Ground::WallToRemove);
  }
}

void TileBoard::add_step(Position cell, Direction direction) {
  lay_arrow(tile_of(cell), direction);
  if (thin_) lay_arrow(tile_of(cell) + direction, direction);
}

void TileBoard::lay_arrow(Position at, Direction direction) {
  Tile& tile = (*this)[at];
  if (!tile.arrow()) tile.set_arrow(direction);
  if (tile.arrow() != direction) other_arrows_[index(at)] = direction;
}

std::optional<Direction> TileBoard::other_arrow(Position at) const {
  const auto found = other_arrows_.find(index(at));
  return found == other_arrows_.end() ? std::nullopt : std::optional(found->second);
}

void TileBoard::remove_step(Position cell) {
  const std::optional<Direction> arrow = (*this)[tile_of(cell)].arrow();
  if (thin_ && arrow) (*this)[tile_of(cell) + *arrow].set_arrow(std::nullopt);
  (*this)[tile_of(cell)].set_arrow(std::nullopt);
}

// The posts at both ends of a thin wall are drawn as wall too.
void TileBoard::raise_thin_walls(const Grid& grid, Position room) {
  for (const Direction side : core::MoveSet::straight()) {
    if (!grid.has_wall(room, side)) continue;
    for (const Direction part : {core::turned(side, 7), side, core::turned(side, 1)}) {
      (*this)[tile_of(room) + part].set_ground(Ground::Wall);
    }
  }
}

void TileBoard::shade_reached(const Maze& maze) {
  const detail::CellSet reached = analysis::reachable_cells(maze);
  const core::MoveSet doorways = thin_ ? core::MoveSet::all() : core::MoveSet();
  for (Position cell; cell.row < maze.grid.rows(); ++cell.row) {
    for (cell.col = 0; cell.col < maze.grid.cols(); ++cell.col) {
      if (!reached.contains(cell_at(maze.grid, cell))) continue;
      (*this)[tile_of(cell)].set_ground(Ground::Reached);
      for (const Direction side : doorways) {
        Tile& beside = (*this)[tile_of(cell) + side];
        if (!beside.is_wall()) beside.set_ground(Ground::Reached);
      }
    }
  }
}

}  // namespace maze::writer
