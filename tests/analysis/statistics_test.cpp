#include "maze/statistics.hpp"

#include <set>

#include "support/catch.hpp"
#include "support/levels.hpp"

namespace maze::test {
namespace {

/// All but the steps.
Statistics counted_naively(const Maze& maze) {
  Statistics wanted{maze.grid.rows(), maze.grid.cols()};
  std::map<Position, std::vector<Position>> joined;
  std::set<std::pair<Position, Direction>> links;  // Each by the first of its two steps to be met.
  for (Position at; at.row < wanted.rows; ++at.row) {
    for (at.col = 0; at.col < wanted.cols; ++at.col) {
      if (!maze.grid.is_open(at)) continue;
      joined[at];
      int ways_out = 0;
      for (int code = 0; code < 9; ++code) {
        const auto move = static_cast<Direction>(code);
        const std::optional<Position> to = naive_level_step(maze, at, move);
        if (!to) continue;
        ++ways_out;
        joined[at].push_back(*to);
        joined[*to].push_back(at);
        if (!links.contains({*to, opposite(move)})) links.insert({at, move});
      }
      wanted.dead_ends += ways_out == 1 ? 1 : 0;
      wanted.junctions += ways_out > 2 ? 1 : 0;
    }
  }
  wanted.open = joined.size();
  for (; !joined.empty(); ++wanted.regions) {
    for (std::vector waiting{joined.begin()->first}; !waiting.empty();) {
      const auto cell = joined.extract(waiting.back());
      waiting.pop_back();
      if (cell) waiting.insert(waiting.end(), cell.mapped().begin(), cell.mapped().end());
    }
  }
  wanted.loops = links.size() + wanted.regions - wanted.open;
  return wanted;
}

void check_statistics(Maze maze) {
  Statistics wanted = counted_naively(maze);
  Maze bare = maze;
  bare.start = {-1, -1};
  bare.goals.clear();
  REQUIRE(measure(bare) == wanted);

  maze.diagonal_cost = DiagonalCost::One;
  if (const std::optional<Path> path = backtrack(maze)) {
    wanted.backtrack_steps = path->steps();
    wanted.shortest_steps = static_cast<std::size_t>(naive_level_cost(maze).value());
  }
  REQUIRE(measure(maze) == wanted);
}

}  // namespace

TEST_CASE("statistics agree with counting by hand under every move rule") {
  for (unsigned seed = 0; seed < 300; ++seed) {
    CAPTURE(seed);
    Random random(seed);
    check_statistics(random_maze(random, 9));
  }
}

TEST_CASE("statistics are right across the words of a wide row") {
  Random random(1);
  for (const int cols : {62, 63, 64, 65, 127, 128, 129, 200}) {
    for (int trial = 0; trial < 10; ++trial) {
      CAPTURE(cols, trial);
      check_statistics(
          random_maze(random, 1 + trial % 4, cols, trial < 8 ? WallStyle::Blocks : WallStyle::Thin));
    }
  }
}

TEST_CASE("statistics count jumps, wraps and one-way steps") {
  for (unsigned seed = 0; seed < 300; ++seed) {
    CAPTURE(seed);
    Random random(seed);
    std::vector rules{Rule::Portals, Rule::OneWay, Rule::Wrap};
    std::erase_if(rules, [&](Rule /*rule*/) { return between(random, 0, 1) == 0; });
    check_statistics(random_level(random, 6, rules));
  }
}

TEST_CASE("only the steps heed a door, and a maze of walls has nothing to count") {
  CHECK(measure(sketch_level({"aSAE"})) == Statistics{1, 4, 4, 1, 2, 0, 0, 4, 4});
  CHECK(measure({.grid = Grid(2, 3), .rules = {.wrap = true}}) == Statistics{2, 3});
}

}  // namespace maze::test
