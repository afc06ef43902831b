#include "search/tuned/quick_looks.hpp"
#include "search/tuned/tuned.hpp"
#include "support/catch.hpp"
#include "support/mazes.hpp"

namespace maze::test {

using namespace search;
namespace {

void check_against_dijkstra(const Maze& maze) {
  const std::optional<Path> wanted = cheapest_by_two_queues(maze, DiagonalCost::One);
  const std::optional<Path> found = solve_by_waves(maze, true).path;
  REQUIRE(found.has_value() == wanted.has_value());
  REQUIRE(solve_by_waves(maze, false).steps == (wanted ? std::optional(wanted->steps()) : std::nullopt));
  if (!wanted) return;
  REQUIRE(found->steps() == wanted->steps());
  REQUIRE(naive_solves(maze, *found));
}

Maze open_field(int rows, int cols, Position start, Position goal) {
  Maze maze{Grid(rows, cols), start, {goal}};
  for (int row = 0; row < rows; ++row) {
    for (int col = 0; col < cols; ++col) maze.grid.set_open({row, col});
  }
  return maze;
}

}  // namespace

TEST_CASE("waves agree with Dijkstra's search on random mazes") {
  for (unsigned seed = 0; seed < 2000; ++seed) {
    CAPTURE(seed);
    Random random(seed);
    const int rows = between(random, 1, 30);
    check_against_dijkstra(random_maze(random, rows, between(random, 1, 30)));
  }
}

TEST_CASE("waves agree with Dijkstra's search at sizes around the ends of tiles and words") {
  Random random(1);
  for (const int rows : {1, 5, 6, 7, 14, 15}) {
    for (const int cols : {1, 5, 6, 7, 61, 62, 63, 64, 65, 125, 126, 127}) {
      for (int trial = 0; trial < 10; ++trial) {
        CAPTURE(rows, cols, trial);
        check_against_dijkstra(random_maze(random, rows, cols));
      }
    }
  }
}

TEST_CASE("between far ends, waves that drop what a scout rules out still find a shortest path") {
  for (unsigned seed = 0; seed < 60; ++seed) {
    CAPTURE(seed);
    Random random(seed);
    Maze maze = open_field(100, 330, {between(random, 0, 99), 10}, {between(random, 0, 99), 320});
    maze.moves = static_cast<MoveRule>(seed % 4);
    for (int walls = between(random, 100, 9000), longest = 12'000 / walls; walls > 0; --walls) {
      Position at{between(random, 0, 99), between(random, 15, 315)};
      for (int left = between(random, 1, std::min(longest, 40)); left > 0 && at.row < 100; --left, ++at.row) {
        maze.grid.set_open(at, false);
      }
    }
    if (seed % 8 >= 4) std::swap(maze.start, maze.goals.front());
    check_against_dijkstra(maze);
  }
}

TEST_CASE("waves take no goals, or the same goal twice") {
  Maze maze = open_field(9, 9, {0, 0}, {8, 8});
  maze.goals.push_back(maze.goals.front());
  check_against_dijkstra(maze);
  maze.goals.clear();
  check_against_dijkstra(maze);
}

TEST_CASE("a shortest path over open ground does not swerve") {
  CHECK(solve_by_waves(open_field(21, 21, {10, 0}, {10, 20}), true).path->moves ==
        std::vector(20, Direction::E));
  CHECK(solve_by_waves(open_field(21, 21, {20, 10}, {0, 10}), true).path->moves ==
        std::vector(20, Direction::N));
}

TEST_CASE("a clear beeline is a cheapest path") {
  int clear = 0;
  for (unsigned seed = 0; seed < 2000; ++seed) {
    CAPTURE(seed);
    Random random(seed);
    const Maze maze = random_maze(random, 12);
    const std::optional<Path> path = beeline(maze, maze.diagonal_cost);
    if (!path) continue;
    ++clear;
    REQUIRE(naive_solves(maze, *path));
    REQUIRE(path->cost(maze.diagonal_cost) ==
            cheapest_by_two_queues(maze, maze.diagonal_cost)->cost(maze.diagonal_cost));
  }
  CHECK(clear > 500);
}

TEST_CASE("following walls tells whether there is a path, given room for a long walk") {
  for (unsigned seed = 0; seed < 3000; ++seed) {
    CAPTURE(seed);
    Random random(seed);
    const Maze small = random_maze(random, 14);
    Maze maze = small;
    maze.grid = Grid(300, 300, small.grid.has_thin_walls() ? WallStyle::Thin : WallStyle::Blocks);
    for (int row = 0; row < small.grid.rows(); ++row) {
      for (int col = 0; col < small.grid.cols(); ++col) {
        maze.grid.set_open({row, col}, small.grid.is_open({row, col}));
        for (const Direction side : {Direction::E, Direction::S}) {
          if (small.grid.has_wall({row, col}, side)) maze.grid.set_wall({row, col}, side);
        }
      }
    }
    REQUIRE(goals_are_sealed(maze) == !cheapest_by_two_queues(small, DiagonalCost::One));
  }
}

TEST_CASE("goals count as sealed only if none can be reached") {
  Maze maze = open_field(300, 300, {0, 0}, {299, 299});
  CHECK_FALSE(goals_are_sealed(maze));

  maze.grid.set_open({298, 299}, false);
  maze.grid.set_open({299, 298}, false);
  CHECK_FALSE(goals_are_sealed(maze));
  maze.moves = MoveRule::EightNoSqueeze;
  CHECK(goals_are_sealed(maze));
  CHECK_FALSE(backtrack(maze));
  CHECK_FALSE(shortest_path(maze));
  CHECK_FALSE(fewest_steps(maze));

  SECTION("another goal is outside the pocket") { maze.goals.push_back({150, 150}); }
  SECTION("the start is inside it") { maze.start = {299, 299}; }
  CHECK_FALSE(goals_are_sealed(maze));
}

}  // namespace maze::test
