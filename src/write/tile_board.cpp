#include "write/tile_board.hpp"

#include "analysis/outer_wall.hpp"
#include "analysis/reach.hpp"

namespace maze {
namespace {

static_assert(sizeof(Tile) == 1);

}  // namespace

TileBoard::TileBoard(const Maze& maze)
    : thin_(maze.grid.has_thin_walls()),
      walled_(thin_ || survey_outer_wall(maze.grid).mostly_wall),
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
  for (const Direction side : MoveSet::straight()) {
    if (!grid.has_wall(room, side)) continue;
    for (const Direction part : {turned(side, 7), side, turned(side, 1)}) {
      (*this)[tile_of(room) + part].set_ground(Ground::Wall);
    }
  }
}

void TileBoard::shade_reached(const Maze& maze) {
  const CellSet reached = reachable_cells(maze);
  const MoveSet doorways = thin_ ? MoveSet::all() : MoveSet();
  for (Position cell; cell.row < maze.grid.rows(); ++cell.row) {
    for (cell.col = 0; cell.col < maze.grid.cols(); ++cell.col) {
      if (!reached.contains(maze.grid.cell(cell))) continue;
      (*this)[tile_of(cell)].set_ground(Ground::Reached);
      for (const Direction side : doorways) {
        Tile& beside = (*this)[tile_of(cell) + side];
        if (!beside.is_wall()) beside.set_ground(Ground::Reached);
      }
    }
  }
}

}  // namespace maze
