// Which random numbers are drawn, and in what order, is part of what a seed means. Tests pin it.
#include "maze/generate.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <stdexcept>
#include <string>
#include <utility>
#include <vector>

#include "core/move_set.hpp"

namespace maze::generator {
namespace {

using core::MoveSet;

/// Steele, Lea and Flood's SplitMix64. The standard leaves its distributions and its shuffle to each library,
/// so none is used.
class SeededRandom {
 public:
  explicit SeededRandom(std::uint64_t seed) : state_(seed) {}

  std::uint64_t next() {
    std::uint64_t bits = state_ += 0x9E3779B97F4A7C15U;
    bits = (bits ^ bits >> 30U) * 0xBF58476D1CE4E5B9U;
    bits = (bits ^ bits >> 27U) * 0x94D049BB133111EBU;
    return bits ^ bits >> 31U;
  }

  /// From 0 to `count` - 1. No count here reaches 2^31, so the remainder's bias is under one in 2^33.
  std::size_t below(std::size_t count) { return static_cast<std::size_t>(next() % count); }

  /// The set must not be empty.
  Direction one_of(MoveSet moves) {
    for (std::size_t skip = below(static_cast<std::size_t>(moves.size())); skip > 0; --skip) ++moves;
    return moves.first();
  }

 private:
  std::uint64_t state_;
};

/// The rooms of a maze being generated, each with the sides on which it has a door. Generators work on this
/// and not on a grid, so a seed gives the same maze in either style of wall.
class Rooms {
 public:
  /// An index, in reading order.
  using Room = std::size_t;

  Rooms(int rows, int cols);

  std::size_t size() const { return doors_.size(); }
  Room at(Position position) const {
    return static_cast<Room>(position.row) * cols_ + static_cast<Room>(position.col);
  }
  Room beyond(Room room, Direction side) const { return room + offsets_[number(side)]; }

  /// The sides that are not the outer wall.
  MoveSet inner_sides(Room room) const { return inner_sides_[room]; }
  MoveSet doors(Room room) const { return doors_[room]; }

  /// Returns the room behind the new door.
  Room open(Room room, Direction side) {
    const Room next = beyond(room, side);
    doors_[room] = doors_[room] | MoveSet::of(side);
    doors_[next] = doors_[next] | MoveSet::of(opposite(side));
    return next;
  }

 private:
  std::size_t cols_;
  // By direction. Adding one for W or N wraps around, and so subtracts.
  std::array<std::size_t, 8> offsets_{};
  std::vector<MoveSet> inner_sides_;
  std::vector<MoveSet> doors_;
};

Rooms::Rooms(int rows, int cols)
    : cols_(static_cast<std::size_t>(cols)),
      inner_sides_(at({rows, 0}), MoveSet::straight()),
      doors_(at({rows, 0})) {
  for (const Direction side : MoveSet::straight()) offsets_[number(side)] = at(Position{} + side);
  const auto wall_off = [&](Position room, Direction side) {
    inner_sides_[at(room)] = inner_sides_[at(room)] - MoveSet::of(side);
  };
  for (int row = 0; row < rows; ++row) {
    wall_off({row, 0}, Direction::W);
    wall_off({row, cols - 1}, Direction::E);
  }
  for (int col = 0; col < cols; ++col) {
    wall_off({0, col}, Direction::N);
    wall_off({rows - 1, col}, Direction::S);
  }
}

using Room = Rooms::Room;

// Walks into a random room that has no door yet, and backs up when there is none.
void carve_by_backtracking(Rooms& rooms, SeededRandom& random) {
  std::vector<Direction> trail;
  Room here = random.below(rooms.size());
  while (true) {
    MoveSet fresh;
    for (const Direction side : rooms.inner_sides(here)) {
      fresh = fresh | (rooms.doors(rooms.beyond(here, side)).empty() ? MoveSet::of(side) : MoveSet());
    }
    if (!fresh.empty()) {
      trail.push_back(random.one_of(fresh));
      here = rooms.open(here, trail.back());
    } else if (!trail.empty()) {
      here = rooms.beyond(here, opposite(trail.back()));
      trail.pop_back();
    } else {
      return;
    }
  }
}

// From each place outside the tree, walks at random until it meets the tree, and adds that walk without its
// loops. Keeping only the last way out of each place is what erases them. The tree starts as the whole edge.
void join_to_edge(Rooms& places, SeededRandom& random) {
  std::vector<Direction> way_out(places.size());
  std::vector<bool> in_tree(places.size());
  for (Room at = 0; at < places.size(); ++at) in_tree[at] = places.inner_sides(at) != MoveSet::straight();
  for (Room first = 0; first < places.size(); ++first) {
    for (Room here = first; !in_tree[here]; here = places.beyond(here, way_out[here])) {
      way_out[here] = random.one_of(MoveSet::straight());
    }
    for (Room here = first; !in_tree[here]; here = places.open(here, way_out[here])) in_tree[here] = true;
  }
}

// Wilson's algorithm, growing the walls and not the corridors. A maze is perfect exactly when its walls join
// each post to the outer wall in just one way, so an even draw of those is an even draw of mazes. A walk
// soon meets the outer wall, whereas one among the rooms of a strip takes the square of its length.
void carve_by_wilson(Rooms& rooms, int rows, int cols, SeededRandom& random) {
  Rooms posts(rows + 1, cols + 1);  // A door between two of these is a wall of the maze.
  join_to_edge(posts, random);
  for (Position at; at.row < rows; ++at.row) {
    for (at.col = 0; at.col < cols; ++at.col) {
      const MoveSet walls = posts.doors(posts.at(at + Direction::SE));
      if (at.col + 1 < cols && !walls.contains(Direction::N)) rooms.open(rooms.at(at), Direction::E);
      if (at.row + 1 < rows && !walls.contains(Direction::W)) rooms.open(rooms.at(at), Direction::S);
    }
  }
}

// Rounds to the nearest, with a half going up. It uses integers, as in floating point 0.7 × 45 is just
// under 31.5.
std::int64_t share_of(std::size_t count, double share) {
  constexpr std::int64_t million = 1'000'000;
  const std::int64_t millionths = std::llround(share * million);
  return (static_cast<std::int64_t>(count) * millionths + million / 2) / million;
}

// A door between two dead ends opens both, so this counts the dead ends that are gone, and not the doors.
void braid(Rooms& rooms, double share, SeededRandom& random) {
  const auto is_dead_end = [&](Room room) { return rooms.doors(room).size() == 1; };
  std::vector<Room> dead_ends;
  for (Room room = 0; room < rooms.size(); ++room) {
    if (is_dead_end(room)) dead_ends.push_back(room);
  }
  for (std::int64_t wanted = share_of(dead_ends.size(), share); wanted > 0;) {
    std::swap(dead_ends[random.below(dead_ends.size())], dead_ends.back());
    const Room room = dead_ends.back();
    dead_ends.pop_back();
    if (!is_dead_end(room)) continue;
    const Direction side = random.one_of(rooms.inner_sides(room) - rooms.doors(room));
    wanted -= is_dead_end(rooms.beyond(room, side)) ? 2 : 1;
    rooms.open(room, side);
  }
}

Rooms carve(const GenerateOptions& options) {
  Rooms rooms(options.rows, options.cols);
  SeededRandom random(options.seed);
  if (options.algorithm == Generator::Wilson) {
    carve_by_wilson(rooms, options.rows, options.cols, random);
  } else {
    carve_by_backtracking(rooms, random);
  }
  const bool is_corridor = options.rows == 1 || options.cols == 1;  // Every inner wall is open already.
  if (options.braid > 0 && !is_corridor) braid(rooms, options.braid, random);
  return rooms;
}

Position cell_of(Position room, WallStyle walls) {
  return walls == WallStyle::Thin ? room : Position{2 * room.row + 1, 2 * room.col + 1};
}

Grid solid_grid(const GenerateOptions& options) {
  if (options.rows < 1 || options.cols < 1) {
    throw std::length_error("a maze needs at least one row and one column of rooms");
  }
  const auto padded = [&](int rooms) {
    const auto side = static_cast<std::uint64_t>(rooms);
    return (options.walls == WallStyle::Thin ? side : 2 * side + 1) + 2;
  };
  if (const std::size_t most = std::min(options.max_cells, Grid::max_cells);
      padded(options.rows) > most / padded(options.cols)) {
    const auto by = [](auto rows, auto cols) { return std::to_string(rows) + 'x' + std::to_string(cols); };
    throw std::length_error(by(options.rows, options.cols) + " rooms need a padded grid of " +
                            by(padded(options.rows), padded(options.cols)) + ", which is over " +
                            std::to_string(most) + " cells");
  }
  const Position size = cell_of({options.rows, options.cols}, options.walls);
  return {size.row, size.col, options.walls};
}

void build_room(Grid& grid, Position cell, MoveSet doors) {
  grid.set_open(cell);
  if (grid.has_thin_walls()) {
    for (const Direction side : MoveSet::straight() - doors) grid.set_wall(cell, side);
  } else {
    // Each room opens its east and south doors. Its neighbours open the other two.
    grid.set_open(cell + Direction::E, doors.contains(Direction::E));
    grid.set_open(cell + Direction::S, doors.contains(Direction::S));
  }
}

}  // namespace
}  // namespace maze::generator

namespace maze {

Maze generate(const GenerateOptions& options) {
  if (std::isnan(options.braid) || options.braid < 0 || options.braid > 1) {
    throw std::invalid_argument("braid must be from 0 to 1");
  }
  Maze maze{.grid = generator::solid_grid(options),
            .start = generator::cell_of({0, 0}, options.walls),
            .goals = {generator::cell_of({options.rows - 1, options.cols - 1}, options.walls)},
            .moves = MoveRule::Four};
  const generator::Rooms rooms = generator::carve(options);
  for (Position room; room.row < options.rows; ++room.row) {
    for (room.col = 0; room.col < options.cols; ++room.col) {
      generator::build_room(maze.grid, generator::cell_of(room, options.walls), rooms.doors(rooms.at(room)));
    }
  }
  return maze;
}

}  // namespace maze
