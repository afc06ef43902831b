// The mazes here are just large enough for a search to start its second thread.
#include "maze/generate.hpp"
#include "maze/search.hpp"
#include "search/tuned/tuned.hpp"
#include "support/catch.hpp"
#include "support/mazes.hpp"

namespace maze::test {

using namespace search;
namespace {

std::optional<Path> shortest_on(const Maze& maze, unsigned threads) {
  return solve(maze, {.shortest = true, .threads = threads}).path;
}

}  // namespace

TEST_CASE("a long path is retraced the same by two threads") {
  Maze maze = generate({.rows = 20'000, .cols = 10, .seed = 1, .algorithm = Generator::Backtracker});
  maze.moves = GENERATE(MoveRule::Four, MoveRule::Eight);
  maze.grid.set_open({0, 0});  // Off the lattice, it takes waves.
  const std::optional<Path> path = shortest_on(maze, 2);
  REQUIRE(path);
  CHECK(path->steps() > 50'000);
  CHECK(path == shortest_on(maze, 1));
}

TEST_CASE("waves that approach side by side find a cheapest path, the same with one thread") {
  int solved = 0;
  for (unsigned seed = 0; seed < 4; ++seed) {
    CAPTURE(seed);
    Random random(seed);
    Maze maze{.grid = Grid(1300, 1600), .start = {between(random, 0, 400), 0}, .goals = {{1299, 1599}}};
    maze.moves = static_cast<MoveRule>(seed);
    if (seed % 2 == 1) maze.goals.push_back({100, 1500});
    for (Position at; at.row < maze.grid.rows(); ++at.row) {
      for (at.col = 0; at.col < maze.grid.cols(); ++at.col) {
        if (at.col < 3 || at.col > 1495 || random() % 4 != 0) maze.grid.set_open(at);
      }
    }
    const std::optional<Path> path = solve_by_waves(maze, true, 2).path;
    CHECK(path == solve_by_waves(maze, true, 1).path);
    CHECK(solve_by_waves(maze, false, 2).steps == solution_of(path).steps);
    CHECK(solution_of(cheapest_by_two_queues(maze, DiagonalCost::One)).steps == solution_of(path).steps);
    solved += path && naive_solves(maze, *path) ? 1 : 0;
  }
  CHECK(solved == 4);
}

TEST_CASE("waves of costs give the same path on a thread each") {
  int solved = 0;
  for (unsigned seed = 0; seed < 60; ++seed) {
    CAPTURE(seed);
    Random random(seed);
    const int rows = between(random, 20, 200);
    Maze maze = random_maze(random, rows, 300 - rows, seed % 5 == 0 ? WallStyle::Thin : WallStyle::Blocks);
    maze.diagonal_cost = DiagonalCost::One;
    maze.rules.costs = CellCosts(maze.grid);
    const int dearest = between(random, 1, 20);
    for (int row = 0; row < rows; ++row) {
      for (int col = 0; col < maze.grid.cols(); ++col) {
        maze.rules.costs.set({row, col}, between(random, 1, dearest));
      }
    }
    const std::optional<Path> path = shortest_on(maze, 1);
    solved += path ? 1 : 0;
    CHECK(shortest_on(maze, 2) == path);
  }
  CHECK(solved > 20);
}

}  // namespace maze::test
