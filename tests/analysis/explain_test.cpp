#include "maze/explain.hpp"

#include <algorithm>
#include <bit>

#include "support/catch.hpp"
#include "support/mazes.hpp"

namespace maze::test {
namespace {

std::vector<Spot> removable_walls(const Grid& grid) {
  std::vector<Spot> walls;
  for (int row = 0; row < grid.rows(); ++row) {
    for (int col = 0; col < grid.cols(); ++col) {
      const Position at{row, col};
      if (!grid.is_open(at)) walls.push_back({at});
      for (const Direction side : {Direction::E, Direction::S}) {
        if (grid.has_wall(at, side) && grid.contains(at + side)) walls.push_back({at, side});
      }
    }
  }
  return walls;
}

bool solvable_without(Maze maze, const std::vector<Spot>& walls) {
  for (const Spot& wall : walls) {
    if (wall.side) {
      maze.grid.set_wall(wall.cell, *wall.side, false);
    } else {
      maze.grid.set_open(wall.cell);
    }
  }
  return naive_backtrack(maze).has_value();
}

/// How many walls there are, and how many of them are on the edge.
using Price = std::pair<std::size_t, std::ptrdiff_t>;

Price price_of(const Grid& grid, const std::vector<Spot>& walls) {
  const auto is_outer = [&](const Spot& wall) {
    const auto [row, col] = wall.cell;
    return !wall.side && (row == 0 || col == 0 || row == grid.rows() - 1 || col == grid.cols() - 1);
  };
  return {walls.size(), std::ranges::count_if(walls, is_outer)};
}

/// Tries every set of walls that is cheaper than `price`.
bool cheaper_set_works(const Maze& maze, const std::vector<Spot>& walls, Price price) {
  for (unsigned set = 0; set < 1U << walls.size(); ++set) {
    if (static_cast<std::size_t>(std::popcount(set)) > price.first) continue;
    std::vector<Spot> chosen;
    for (std::size_t bit = 0; bit < walls.size(); ++bit) {
      if ((set >> bit & 1U) != 0) chosen.push_back(walls[bit]);
    }
    if (price_of(maze.grid, chosen) < price && solvable_without(maze, chosen)) return true;
  }
  return false;
}

std::optional<MoveRule> strictest_rule_that_solves(Maze maze) {
  if (maze.grid.has_thin_walls()) return std::nullopt;
  for (const MoveRule rule :
       {MoveRule::Four, MoveRule::EightNoCut, MoveRule::EightNoSqueeze, MoveRule::Eight}) {
    maze.moves = rule;
    if (naive_backtrack(maze)) return rule;
  }
  return std::nullopt;
}

}  // namespace

TEST_CASE("an inner wall is removed in preference to the outer one") {
  const Explanation why = explain(sketch({"  #  ", "S # E", "  #  "}));
  CHECK(why.reachable == 6);
  CHECK(why.walls == std::vector<Spot>{{{1, 2}}});
  CHECK(explain(sketch({"S # E", " ### ", "#####"})).walls == std::vector<Spot>{{{0, 2}}});
}

TEST_CASE("a guarded diagonal needs a side cell opened") {
  for (const MoveRule rule : {MoveRule::EightNoSqueeze, MoveRule::EightNoCut, MoveRule::Four}) {
    CHECK(explain(sketch({"S##", "###", "##E"}, rule)).walls.size() == 3);
    CHECK(explain(sketch({"S#", "#E"}, rule)).other_rule == MoveRule::Eight);
  }
  CHECK(explain(sketch({"S##", "###", "##E"}, MoveRule::Eight)).walls == std::vector<Spot>{{{1, 1}}});
}

TEST_CASE("a thin wall is named from the room to its west or north") {
  Maze maze{.grid = Grid(1, 2, WallStyle::Thin), .start = {0, 1}, .goals = {{0, 0}}};
  maze.grid.set_open({0, 0});
  maze.grid.set_open({0, 1});
  maze.grid.set_wall({0, 1}, Direction::W);
  CHECK(explain(maze).walls == std::vector<Spot>{{{0, 0}, Direction::E}});
}

TEST_CASE("a maze with a path needs no explanation") {
  const Explanation why = explain(sketch({"SE # "}));
  CHECK(why.reachable == 3);
  CHECK(why.walls.empty());
  CHECK(!why.other_rule);
}

TEST_CASE("walls are listed from the start, across rows longer than a word") {
  const Explanation why = explain(sketch({"S" + std::string(130, '#') + "E"}));
  REQUIRE(why.walls.size() == 130);
  CHECK(why.walls.front() == Spot{{0, 1}});
}

TEST_CASE("the tuned search removes as many walls as the one that knows the rules") {
  for (unsigned seed = 0; seed < 300; ++seed) {
    CAPTURE(seed);
    Random random(seed);
    const Maze maze = random_maze(random, 30);
    Maze with_rule = maze;
    with_rule.rules.items = {maze.start};
    const Explanation tuned = explain(maze);
    const Explanation general = explain(with_rule);
    CHECK(tuned.reachable == general.reachable);
    CHECK(price_of(maze.grid, tuned.walls) == price_of(maze.grid, general.walls));
  }
}

TEST_CASE("with no goal there is no wall to remove") {
  Maze maze = sketch({"S #E"});
  maze.goals.clear();
  CHECK(explain(maze).reachable == 2);
  CHECK(explain(maze).walls.empty());
}

TEST_CASE("no cheaper set of walls than the explained one makes a path") {
  int tried = 0;
  for (unsigned seed = 0; tried < 400; ++seed) {
    CAPTURE(seed);
    Random random(seed);
    const Maze maze = random_maze(random, 6);
    const std::vector<Spot> walls = removable_walls(maze.grid);
    if (walls.size() > 16 || naive_backtrack(maze)) continue;
    ++tried;
    const Explanation why = explain(maze);
    CHECK(why.reachable == naive_costs(maze).size());
    CHECK(solvable_without(maze, why.walls));
    CHECK(!cheaper_set_works(maze, walls, price_of(maze.grid, why.walls)));
    CHECK(why.other_rule == strictest_rule_that_solves(maze));
  }
}

}  // namespace maze::test
