// What there is to see, as a board of tiles. The terminal drawing, the animation and both kinds of picture
// read this and never the maze.
//
// A cell is one tile. With thin walls, each place for a wall and each post between four rooms is a tile too,
// so that n rooms make 2n+1 tiles. Those in even rows and columns are then drawn narrow.
#pragma once

#include <cstddef>
#include <cstdint>
#include <map>
#include <optional>
#include <span>
#include <unordered_map>
#include <vector>

#include "maze/search.hpp"

namespace maze::writer {

/// What a level's rules put on a cell.
struct Mark {
  enum Kind : std::uint8_t { Item, OneWay, Portal, Key, Door };

  Kind kind = Item;
  std::size_t number = 0;  ///< Of the lock or the portal, from 0. For a one-way cell, its direction's.
  char letter = '*';       ///< For an item, a key or a door.
};

/// Where a path first comes to a key or an item.
struct Pickup {
  Position cell;
  std::size_t steps;  ///< From the start.
};

class LevelMarks {
 public:
  explicit LevelMarks(const Maze& maze);

  /// One for each cell that has any. Of several, it is the last kind.
  const std::map<Position, Mark>& all() const { return marks_; }
  const Mark* at(Position cell) const;

  /// A cell's cost on a scale of 0 to 9, or nothing for the usual cost, 1. The scale is the cost itself if
  /// all are whole and fit it. Otherwise 0 is cheaper than usual, and 2 to 9 share out what is dearer.
  std::optional<int> cost_digit(Position cell) const;
  bool digits_are_costs() const { return digits_are_costs_; }
  double dearest() const { return dearest_; }

  /// In the path's order.
  std::vector<Pickup> pickups(const Path& path) const;

 private:
  std::map<Position, Mark> marks_;
  std::vector<Position> fetched_;  // The keys and items, sorted.
  CellCosts costs_;
  double dearest_ = 1;
  bool digits_are_costs_ = true;
};

enum class Ground : std::uint8_t {
  Open,
  Wall,
  WallToRemove,
  Reached,
  // Only in an animation, where a dead end goes through these on its way to Reached.
  TopOfStack,
  JustPopped,
  Fading,
};

/// One byte, since a large maze has many millions.
class Tile {
 public:
  Ground ground() const { return static_cast<Ground>(ground_); }
  bool is_wall() const { return ground() == Ground::Wall || ground() == Ground::WallToRemove; }
  bool is_goal() const { return goal_; }
  /// The way that the path first leaves this tile.
  std::optional<Direction> arrow() const {
    return arrow_ != 0 ? std::optional(static_cast<Direction>(arrow_ - 1)) : std::nullopt;
  }

  void set_ground(Ground ground) { ground_ = static_cast<std::uint8_t>(ground) & 7U; }
  void set_goal() { goal_ = true; }
  void set_arrow(std::optional<Direction> arrow) { arrow_ = (arrow ? number(*arrow) + 1 : 0) & 15U; }

 private:
  std::uint8_t ground_ : 3 = 0;
  std::uint8_t arrow_ : 4 = 0;  // One more than its direction's number.
  bool goal_ : 1 = false;
};

class TileBoard {
 public:
  /// The maze and its ends alone.
  explicit TileBoard(const Maze& maze);
  /// With the path. With none, what the start reaches and the walls to remove.
  TileBoard(const Maze& maze, const std::optional<Path>& path, std::span<const Spot> walls_to_remove);

  // Sizes and positions count tiles, except where a parameter is a cell or a spot.

  int rows() const { return rows_; }
  int cols() const { return cols_; }
  bool has_thin_walls() const { return thin_; }
  /// Whether walls show where the maze ends, so that it needs no frame.
  bool is_walled() const { return walled_; }
  /// Whether it shows the maze and its ends alone, with no search.
  bool is_bare() const { return bare_; }
  Position start() const { return start_; }
  bool has_rules() const { return has_rules_; }
  /// In cells. The path has no moves if the board was given none.
  const Path& path() const { return path_; }
  const LevelMarks& marks() const { return marks_; }
  bool doubles_back() const { return doubles_back_; }
  /// The last other way that the path leaves a tile, besides its arrow.
  std::optional<Direction> other_arrow(Position at) const;

  bool contains(Position at) const { return at.row >= 0 && at.row < rows_ && at.col >= 0 && at.col < cols_; }
  const Tile& operator[](Position at) const { return tiles_[index(at)]; }
  Tile& operator[](Position at) { return tiles_[index(at)]; }
  Position tile_of(Position cell) const {
    return thin_ ? Position{2 * cell.row + 1, 2 * cell.col + 1} : cell;
  }
  Position tile_of(Spot spot) const {
    return spot.side ? tile_of(spot.cell) + *spot.side : tile_of(spot.cell);
  }

  /// Empty for the place of a thin wall, or a post.
  std::optional<Position> cell_of(Position at) const {
    if (!thin_) return at;
    return at.row % 2 == 1 && at.col % 2 == 1 ? std::optional(Position{at.row / 2, at.col / 2})
                                              : std::nullopt;
  }

  /// Lays one step of the path, out of a cell.
  void add_step(Position cell, Direction direction);
  void remove_step(Position cell);

 private:
  std::size_t index(Position at) const {
    return static_cast<std::size_t>(at.row) * static_cast<std::size_t>(cols_) +
           static_cast<std::size_t>(at.col);
  }
  void lay_arrow(Position at, Direction direction);
  void raise_thin_walls(const Grid& grid, Position room);
  void shade_reached(const Maze& maze);

  bool thin_;
  bool walled_;
  bool bare_ = true;
  int rows_;
  int cols_;
  Position start_;
  std::vector<Tile> tiles_;
  bool has_rules_;
  LevelMarks marks_;
  Path path_;
  bool doubles_back_ = false;
  std::unordered_map<std::size_t, Direction> other_arrows_;
};

}  // namespace maze::writer
