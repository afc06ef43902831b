// The public searches, whichever fast path each of them picks.
#include <cmath>
#include <stdexcept>

#include "maze/search.hpp"
#include "support/catch.hpp"
#include "support/mazes.hpp"

namespace maze::test {

TEST_CASE("a start that is a goal is solved in no steps") {
  Maze maze = sketch({"S "});
  maze.goals = {maze.start};
  CHECK(backtrack(maze)->steps() == 0);
  CHECK(shortest_path(maze)->steps() == 0);
  CHECK(fewest_steps(maze) == std::size_t{0});
}

TEST_CASE("the searches agree with naive ones on random mazes") {
  for (unsigned seed = 0; seed < 600; ++seed) {
    CAPTURE(seed);
    Random random(seed);
    Maze maze = random_maze(random, seed % 20 == 0 ? 70 : 12);
    const std::optional<std::vector<Position>> wanted = naive_backtrack(maze);
    const std::optional<Path> found = backtrack(maze);
    const std::optional<Path> shortest = shortest_path(maze);
    const std::optional<std::size_t> fewest = fewest_steps(maze);
    REQUIRE(found.has_value() == wanted.has_value());
    REQUIRE(shortest.has_value() == wanted.has_value());
    REQUIRE(fewest.has_value() == wanted.has_value());
    if (!wanted) continue;
    CHECK(found->cells() == *wanted);
    CHECK(naive_solves(maze, *shortest));
    CHECK(std::abs(shortest->cost(maze.diagonal_cost) - *naive_cheapest(maze)) < 1e-9);
    maze.diagonal_cost = DiagonalCost::One;
    CHECK(static_cast<double>(*fewest) == *naive_cheapest(maze));
  }
}

TEST_CASE("backtracking keeps to the textbook's path at widths around the end of a word") {
  Random random(1);
  for (int cols = 58; cols <= 66; ++cols) {
    for (int trial = 0; trial < 20; ++trial) {
      CAPTURE(cols, trial);
      const Maze maze = random_maze(random, 6, cols, trial < 4 ? WallStyle::Thin : WallStyle::Blocks);
      const std::optional<Path> found = backtrack(maze);
      CHECK((found ? std::optional(found->cells()) : std::nullopt) == naive_backtrack(maze));
    }
  }
}

TEST_CASE("a maze without goals has no path") {
  const Maze maze = sketch({"S  "});
  CHECK_FALSE(backtrack(maze));
  CHECK_FALSE(shortest_path(maze));
  CHECK_FALSE(fewest_steps(maze));
}

TEST_CASE("a shortest path is not sought from a start off the grid") {
  Maze maze = sketch({"S#E"});
  maze.start = {-1, 0};
  CHECK_THROWS_AS(shortest_path(maze), std::invalid_argument);
}

}  // namespace maze::test
