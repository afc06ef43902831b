// Filling dead ends, and the lattice that lets it and the waves work on a maze of blocks.
#include <cmath>

#include "maze/generate.hpp"
#include "search/tuned/tuned.hpp"
#include "support/catch.hpp"
#include "support/mazes.hpp"

namespace maze::test {

using namespace search;

namespace {

Maze generated(Random& random, int least, int most, WallStyle walls, double braid = 0) {
  return generate({.rows = between(random, least, most),
                   .cols = between(random, least, most),
                   .seed = random(),
                   .algorithm = random() % 2 == 0 ? Generator::Wilson : Generator::Backtracker,
                   .braid = braid,
                   .walls = walls});
}

/// Cuts off the outer wall on some sides, opens or closes a few cells, and moves the ends anywhere.
Maze roughened(Random& random, const Maze& made) {
  const int first = between(random, 0, 1);
  Maze maze{Grid(made.grid.rows() - first - between(random, 0, 1),
                 made.grid.cols() - first - between(random, 0, 1))};
  const int last_row = maze.grid.rows() - 1;
  const int last_col = maze.grid.cols() - 1;
  for (int row = 0; row <= last_row; ++row) {
    for (int col = 0; col <= last_col; ++col)
      maze.grid.set_open({row, col}, made.grid.is_open({row + first, col + first}));
  }
  for (int changes = between(random, -2, 2); changes > 0; --changes) {
    maze.grid.set_open({between(random, 0, last_row), between(random, 0, last_col)}, random() % 2 == 0);
  }
  maze.start = {between(random, 0, 2), between(random, 0, 2)};
  maze.goals = {{last_row - between(random, 0, 2), last_col - between(random, 0, 2)}};
  maze.grid.set_open(maze.start);
  maze.grid.set_open(maze.goals.front());
  maze.moves = static_cast<MoveRule>(between(random, 0, 3));
  maze.diagonal_cost = static_cast<DiagonalCost>(between(random, 0, 1));
  return maze;
}

}  // namespace

TEST_CASE("filling dead ends finds the path of every perfect maze") {
  for (unsigned seed = 0; seed < 100; ++seed) {
    CAPTURE(seed);
    Random random(seed);
    const Maze maze = generated(random, 10, seed < 4 ? 150 : 40, WallStyle::Thin);
    REQUIRE(suits_filling(maze));
    REQUIRE(only_path(maze) == solve_by_waves(maze, true).path);
  }
}

TEST_CASE("filling dead ends gives the path that other searches give, or none") {
  int given = 0;
  for (unsigned seed = 0; seed < 3000; ++seed) {
    CAPTURE(seed);
    Random random(seed);
    const int rows = between(random, 1, 10);
    Maze maze = random_maze(random, rows, 11 - rows, WallStyle::Thin);
    maze.goals.resize(1);
    const std::optional<Path> path = only_path(maze);
    if (!path) continue;
    ++given;
    REQUIRE(path == cheapest_by_two_queues(maze, maze.diagonal_cost));
  }
  CHECK(given > 100);
}

TEST_CASE("a corridor is not taken for the path beside a ring that filling leaves") {
  for (const Maze& blocks : {sketch({"S..E", "####", "...#", ".#.#", "...#"}), sketch({"S.#.E"})}) {
    Maze maze = blocks;
    maze.grid = Grid(blocks.grid.rows(), blocks.grid.cols(), WallStyle::Thin);
    maze.grid.open_cells() = blocks.grid.open_cells();
    CHECK_FALSE(only_path(maze));
  }
}

TEST_CASE("filling dead ends is not tried on a maze with one loop, wherever it is") {
  Maze maze = generate({.rows = 40, .cols = 40, .seed = 1, .walls = WallStyle::Thin});
  REQUIRE(suits_filling(maze));
  Position at{maze.grid.rows() - 2, 2};
  while (!maze.grid.has_wall(at, Direction::E)) ++at.col;
  maze.grid.set_wall(at, Direction::E, false);
  CHECK_FALSE(suits_filling(maze));
}

TEST_CASE("a maze on a lattice, or nearly so, gets a cheapest path under every rule") {
  int on_lattice = 0;
  for (unsigned seed = 0; seed < 2500; ++seed) {
    CAPTURE(seed);
    Random random(seed);
    const int most_rooms = seed % 25 == 0 ? 70 : 12;
    const Maze maze =
        roughened(random, generated(random, 9, most_rooms, WallStyle::Blocks, seed % 3 == 0 ? 0.3 : 0));
    on_lattice += Lattice::of(maze) ? 1 : 0;
    const std::optional<Path> wanted = cheapest_by_two_queues(maze, maze.diagonal_cost);
    const std::optional<Path> found = shortest_path(maze);
    REQUIRE(found.has_value() == wanted.has_value());
    REQUIRE(fewest_steps(maze) == solution_of(cheapest_by_two_queues(maze, DiagonalCost::One)).steps);
    if (!found) continue;
    REQUIRE(naive_solves(maze, *found));
    REQUIRE(std::abs(path_cost(maze, *found) - path_cost(maze, *wanted)) < 1e-9);
  }
  CHECK(on_lattice > 300);
}

}  // namespace maze::test
