#include "analysis/loops.hpp"
#include "analysis/reach.hpp"
#include "maze/explain.hpp"
#include "support/catch.hpp"
#include "support/levels.hpp"

namespace maze::test {

using namespace analysis;

namespace {

TEST_CASE("the door to blame is the one before the goal, not the nearest") {
  const Explanation why = explain(sketch_level({".AS..B.bE"}));
  CHECK(why.locked_door == Position{0, 5});
  CHECK(why.reachable == 3);
  CHECK(why.walls.empty());
}

TEST_CASE("an item that is walled in is named before one behind a door") {
  const Explanation why = explain(sketch_level({"*AS.E#*"}));
  CHECK(why.locked_door == Position{0, 1});
  CHECK(why.unreachable_item == Position{0, 6});
}

TEST_CASE("one-way cells can keep two things from being on one path") {
  const Explanation two_items = explain(sketch_level({"*<S>*"}));
  CHECK(two_items.is_one_way_trap);
  CHECK(two_items.stuck_at != two_items.unreachable_item);
  const Explanation item_in_a_pit = explain(sketch_level({"*<S.E"}));
  CHECK(item_in_a_pit.unreachable_item == Position{0, 0});
  CHECK(item_in_a_pit.stuck_at == Position{0, 0});
  CHECK(explain(sketch_level({"a<SAE"})).locked_door == Position{0, 3});
}

TEST_CASE("the one-way cell to blame is the one before what is out of reach") {
  CHECK(explain(sketch_level({".>.S.<.E"})).one_way_cell == Position{0, 5});
  CHECK(explain(sketch_level({"*>.S.>.E"})).one_way_cell == Position{0, 1});
  CHECK(explain(sketch_level({"a>.S.A.E"})).one_way_cell == Position{0, 1});
  CHECK_FALSE(explain(sketch_level({"S.<.#E"})).one_way_cell);
}

TEST_CASE("the walls to remove may lie beyond a portal or an edge") {
  CHECK(explain(sketch_level({"SO##O#E"})).walls == std::vector<Spot>{{{0, 5}}});
  Maze maze = sketch({"#S##E."});
  maze.rules.wrap = true;
  CHECK(explain(maze).walls == std::vector<Spot>{{{0, 0}}});
}

TEST_CASE("an explanation under rules blames something only where there is no path") {
  for (unsigned seed = 0; seed < 500; ++seed) {
    CAPTURE(seed);
    Random random(seed);
    Maze maze = random_level(random, 5);
    maze.rules.turn_cost = 0;
    const Explanation why = explain(maze);
    const bool blames = why.locked_door || why.unreachable_item || why.one_way_cell || !why.walls.empty();
    if (naive_level_cost(maze)) {
      REQUIRE_FALSE(blames);
      continue;
    }
    REQUIRE((blames || !maze.rules.one_way.empty() || !maze.rules.locks.empty()));
    for (const Spot& wall : why.walls) {
      wall.side ? maze.grid.set_wall(wall.cell, *wall.side, false) : maze.grid.set_open(wall.cell);
    }
    REQUIRE(naive_level_cost(maze).has_value() == !why.walls.empty());
  }
}

TEST_CASE("a squeeze is found beyond a jump") {
  Maze maze = sketch_level({"SO#O.#", "#####E"});
  maze.moves = MoveRule::Eight;
  CHECK(needed_squeeze(maze, backtrack(maze).value()).value().from == Position{0, 4});
}

TEST_CASE("forks and loops follow the rules") {
  const auto fork_in = [](const Maze& maze) { return first_fork(maze, backtrack(maze).value()); };
  CHECK(fork_in(sketch_level({"SO.OE"})).value().other_way == Direction::Jump);
  CHECK(fork_in(sketch_level({"S.E", "v#.", ">.."})));
  CHECK_FALSE(fork_in(sketch_level({"S.E", "^#.", ".<."})));

  Maze ring = sketch({"#####", ".S.E.", "#####"});
  CHECK_FALSE(find_loop(ring));
  ring.rules.wrap = true;
  CHECK(find_loop(ring));
  CHECK(find_loop(sketch_level({"SO.OE"})));
  CHECK_FALSE(find_loop(sketch_level({"SO#OE"})));
}

}  // namespace
}  // namespace maze::test
