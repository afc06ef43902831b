// Searches that exist only because they are several times as fast as Dijkstra's, each on one kind of maze.
// docs/performance.md has what each gains, and the tests hold each against the plain search.
#pragma once

#include <optional>

#include "maze/search.hpp"
#include "search/level.hpp"

namespace maze::inline search {

/// For whole cell costs that are small, and no keys or items.
bool fits_buckets(const Prices& prices);
std::optional<Path> cheapest_by_buckets(const Level& level, unsigned threads);

// The rest see only the walls, and need ends that are open cells.

/// For either cost of a diagonal step.
std::optional<Path> cheapest_by_two_queues(const Maze& maze, DiagonalCost diagonal_cost);

/// The fewest steps. Retracing their path takes time and memory, so it is left out unless it is wanted.
Solution solve_by_waves(const Maze& maze, bool with_path, unsigned threads = 1);

/// Whether the maze has thin walls and one goal, seems to have no loops, and has ends that are far enough
/// apart to repay work on all of it.
bool suits_filling(const Maze& maze);
/// The only path that repeats no cell, if filling the dead ends leaves nothing else. The maze must have thin
/// walls and one goal.
std::optional<Path> only_path(const Maze& maze, unsigned threads = 1);

/// Most mazes of blocks are drawn on a lattice: rooms in every other row and column, a door or a wall between
/// each two, and a post at each corner. With thin walls, the same maze has a quarter of the cells.
class Lattice {
 public:
  /// Empty unless the maze is such, and has one goal. Each end must be a room, or a door in the outer wall.
  static std::optional<Lattice> of(const Maze& maze);

  const Maze& rooms() const { return rooms_; }
  /// The same solution in straight steps through the maze of blocks.
  Solution in_cells(const Solution& in_rooms) const;

 private:
  Lattice(const Maze& maze, Position first_room, Position start, Position goal);

  Maze rooms_;
  Position start_;
  std::optional<Direction> way_in_;   // From a start that is a door.
  std::optional<Direction> way_out_;  // To a goal that is one.
};

/// Turns the only path of straight steps on a lattice into a cheapest one with diagonal steps.
void cut_corners(std::vector<Direction>& moves);

}  // namespace maze::inline search
