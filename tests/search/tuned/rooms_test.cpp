#include <cmath>

#include "maze/generate.hpp"
#include "search/tuned/rooms.hpp"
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

TEST_CASE("the search of rooms agrees with Dijkstra's between thin walls") {
  for (unsigned seed = 0; seed < 1500; ++seed) {
    CAPTURE(seed);
    Random random(seed);
    const int cols = seed % 10 == 0 ? between(random, 60, 130) : between(random, 1, 12);
    const Maze maze = seed % 50 == 1 ? generated(random, 10, 100, WallStyle::Thin, 0.5)
                                     : random_maze(random, between(random, 1, 12), cols, WallStyle::Thin);
    const std::optional<Path> found = solve_by_rooms(maze).value().path;
    REQUIRE(solution_of(found).steps == solution_of(cheapest_by_two_queues(maze, DiagonalCost::One)).steps);
    if (found) REQUIRE(naive_solves(maze, *found));
  }
}

TEST_CASE("a perfect maze of blocks is solved by its rooms, with diagonal steps too") {
  for (unsigned seed = 0; seed < 200; ++seed) {
    CAPTURE(seed);
    Random random(seed);
    Maze maze = generated(random, 2, 20, WallStyle::Blocks);
    maze.moves = static_cast<MoveRule>(seed % 4);
    REQUIRE(solve_by_rooms(maze).value().steps == cheapest_by_two_queues(maze, DiagonalCost::One)->steps());
  }
}

TEST_CASE("another way with more corners to cut is not overlooked") {
  Maze maze = sketch({"S....................",  //
                      ".###################.",  //
                      "...#################.",  //
                      "##.#################.",  //
                      "##...###############.",  //
                      "####.###############.",  //
                      "####................E"},
                     MoveRule::Eight);
  for (int row = 0; row < maze.grid.rows(); row += 2) {
    for (int col = 0; col < maze.grid.cols(); col += 2) maze.grid.set_open({row, col});
  }
  REQUIRE(Rooms::of(maze));
  CHECK(shortest_path(maze)->steps() == cheapest_by_two_queues(maze, DiagonalCost::One)->steps());
}

TEST_CASE("a maze on a lattice, or nearly so, gets a cheapest path under every rule") {
  int on_lattice = 0;
  for (unsigned seed = 0; seed < 2500; ++seed) {
    CAPTURE(seed);
    Random random(seed);
    const int most_rooms = seed % 25 == 0 ? 70 : 12;
    const Maze maze =
        roughened(random, generated(random, 2, most_rooms, WallStyle::Blocks, seed % 3 == 0 ? 0.3 : 0));
    on_lattice += Rooms::of(maze) ? 1 : 0;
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
