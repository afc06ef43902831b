#include <cmath>
#include <set>

#include "maze/search.hpp"
#include "search/common/states.hpp"
#include "support/catch.hpp"
#include "support/levels.hpp"

namespace maze::test {
namespace {

bool nearly(double a, double b) { return std::abs(a - b) < 1e-9; }

/// Returns whether the level has a path.
bool check_against_brute_force(const Maze& maze) {
  const std::optional<double> least = naive_level_cost(maze);
  const std::optional<Path> cheapest = shortest_path(maze);
  const std::optional<Path> any = backtrack(maze);
  REQUIRE(has_path(maze) == least.has_value());
  REQUIRE(cheapest.has_value() == least.has_value());
  REQUIRE(any.has_value() == least.has_value());
  if (!least) return false;
  REQUIRE(nearly(naive_walk(maze, *cheapest).value_or(-1), *least));
  REQUIRE(nearly(naive_walk(maze, *any).value_or(-1), path_cost(maze, *any)));
  return true;
}

Maze open_field(int rows, int cols) {
  const std::string row(static_cast<std::size_t>(cols), '.');
  return sketch(std::vector<std::string_view>(static_cast<std::size_t>(rows), row));
}

TEST_CASE("each rule, and each pair of rules, agrees with brute force") {
  for (int one = 0; one < rule_count; ++one) {
    for (int other = one; other < rule_count; ++other) {
      std::vector<Rule> rules{static_cast<Rule>(one)};
      if (other != one) rules.push_back(static_cast<Rule>(other));
      int solved = 0;
      for (unsigned seed = 0; seed < 30; ++seed) {
        CAPTURE(one, other, seed);
        Random random(seed + static_cast<unsigned>(100 * (one * rule_count + other)));
        solved += check_against_brute_force(random_level(random, 6, rules)) ? 1 : 0;
      }
      CHECK(solved > 0);
    }
  }
}

TEST_CASE("many rules at once agree with brute force") {
  for (unsigned seed = 0; seed < 300; ++seed) {
    CAPTURE(seed);
    Random random(seed);
    check_against_brute_force(random_level(random, 5));
    check_against_brute_force(random_level(random, 6, {Rule::Items, Rule::Keys, Rule::OneWay}));
  }
}

TEST_CASE("waves of small whole costs meet on a cheapest path") {
  for (unsigned seed = 0; seed < 400; ++seed) {
    CAPTURE(seed);
    Random random(seed);
    Maze maze = random_level(random, 14,
                             seed % 4 == 0 ? std::vector{Rule::Portals, Rule::Wrap} : std::vector<Rule>());
    maze.diagonal_cost = DiagonalCost::One;
    maze.rules.costs = CellCosts(maze.grid);
    const unsigned dearest = std::array{1U, 3U, 9U, 191U, 192U}[seed % 5];
    for (Position at; at.row < maze.grid.rows(); ++at.row) {
      for (at.col = 0; at.col < maze.grid.cols(); ++at.col)
        maze.rules.costs.set(at, random() % 5 == 0 ? dearest : static_cast<double>(random() % (dearest + 1)));
    }
    check_against_brute_force(maze);
  }
}

TEST_CASE("the fewest steps take no notice of costs") {
  for (unsigned seed = 0; seed < 100; ++seed) {
    CAPTURE(seed);
    Random random(seed);
    Maze maze = random_level(random, 5);
    const std::optional<std::size_t> steps = fewest_steps(maze);
    maze.rules.costs = {};
    maze.rules.turn_cost = 0;
    maze.diagonal_cost = DiagonalCost::One;
    REQUIRE(naive_level_cost(maze).value_or(-1) == (steps ? static_cast<double>(*steps) : -1));
  }
}

TEST_CASE("backtracking under rules tries the moves in order, and a jump last") {
  for (unsigned seed = 0; seed < 200; ++seed) {
    CAPTURE(seed);
    Random random(seed);
    const Maze maze = random_level(random, 6, {Rule::Portals, seed % 2 == 0 ? Rule::OneWay : Rule::Wrap});
    std::vector<Position> stack{maze.start};
    std::set<Position> seen{maze.start};
    while (!stack.empty() && std::ranges::count(maze.goals, stack.back()) == 0) {
      const std::vector<Position> around = naive_level_neighbours(maze, stack.back());
      const auto next = std::ranges::find_if(around, [&](Position at) { return seen.insert(at).second; });
      next == around.end() ? stack.pop_back() : stack.push_back(*next);
    }
    const std::optional<Path> path = backtrack(maze);
    REQUIRE((path ? path->cells() : std::vector<Position>()) == stack);
  }
}

TEST_CASE("a path knows where it jumps and wraps") {
  using enum Direction;
  Maze maze = sketch_level({"#######", ".SO#O#E", "#######"});
  maze.rules.wrap = true;
  CHECK(shortest_path(maze) == Path{{1, 1}, {W, W}, {{1, {1, 6}}}});
  maze.goals = {{1, 4}};
  CHECK(shortest_path(maze) == Path{{1, 1}, {E, Jump}, {{1, {1, 4}}}});
  CHECK(shortest_path(maze).value().last_cell() == Position{1, 4});
}

TEST_CASE("a key can open the way back to an item that was passed by") {
  const Maze maze = sketch_level({"*AS>a", "##^..", "####E"});
  CHECK(check_against_brute_force(maze));
  CHECK(fewest_steps(maze) == 14);
}

TEST_CASE("a lock with very many doors is searched cell by cell") {
  Maze maze = open_field(9, 9);
  maze.goals = {{0, 8}};
  maze.rules.turn_cost = 3;
  maze.rules.locks = {{.keys = {{8, 0}}}};
  for (int cell = 0; cell < 36; ++cell) maze.rules.locks[0].doors.push_back({cell % 9, 3 + cell / 9});
  CHECK(check_against_brute_force(maze));
}

TEST_CASE("finishing takes no states, however many items and keys there are") {
  Maze maze = open_field(40, 60);
  maze.goals = {{39, 59}};
  maze.rules.max_states = 0;
  for (int item = 0; item < 1000; ++item) maze.rules.items.push_back({item % 40, 2 * (item / 40) + 1});
  SECTION("with keys") {
    for (int lock = 0; lock < 26; ++lock) {
      maze.rules.locks.push_back({.keys = {{lock, 2 * lock + 1}}});
      for (int row = 0; row < 40; ++row) maze.rules.locks.back().doors.push_back({row, 2 * lock + 2});
    }
  }
  SECTION("with one-way cells") {
    for (int cell = 0; cell < 1000; ++cell) maze.rules.one_way.push_back({{cell % 40, 2 * (cell / 40) + 2}});
  }
  const std::vector<Position> cells = backtrack(maze).value().cells();
  const std::set<Position> visited(cells.begin(), cells.end());
  CHECK(std::ranges::all_of(maze.rules.items, [&](Position item) { return visited.contains(item); }));
  CHECK_THROWS_AS(shortest_path(maze), TooManyStates);
}

TEST_CASE("a level with no path is never refused for its states") {
  Maze maze = sketch_level({"S*.*.*#*"});
  maze.rules.max_states = 0;
  CHECK_FALSE(shortest_path(maze));
}

TEST_CASE("the bound leads straight to the best tour of many items") {
  Maze maze = open_field(1, 61);
  maze.start = {0, 20};
  maze.rules.max_states = 1000;
  for (int col = 0; col <= 60; col += 2) maze.rules.items.push_back({0, col});
  CHECK(fewest_steps(maze) == 80);
}

TEST_CASE("a comb with an item on each tooth is walked once, and not searched for each") {
  constexpr int side = 401;
  Maze maze{.grid = Grid(side, side), .goals = {{0, side - 1}}, .moves = MoveRule::Four};
  for (int col = 0; col < side; ++col) {
    for (int row = 0; row < (col % 2 == 0 ? side : 1); ++row) maze.grid.set_open({row, col});
    if (col % 2 == 0) maze.rules.items.push_back({side - 1, col});
  }
  const Path path = backtrack(maze).value();
  CHECK(path.steps() <
        maze.rules.items.size() * 2 * (side + 10));  // Down and up each tooth, and a little more.
  CHECK(path.last_cell() == maze.goals.front());
  std::set<Position> missed(maze.rules.items.begin(), maze.rules.items.end());
  bool is_legal = true;
  path.for_each_step([&](Position, Direction, Position to) {
    is_legal = is_legal && maze.grid.is_open(to);
    missed.erase(to);
  });
  CHECK(is_legal);
  CHECK(missed.empty());
}

TEST_CASE("a search that cannot fit its states is held to a budget of work, which a higher limit raises") {
  const search::Inventory many(0, 40);
  CHECK_THROWS_AS(search::StateTable(many, 40, default_max_states).charge(default_max_states), TooManyStates);
  CHECK_NOTHROW(search::StateTable(many, 40, 10 * default_max_states).charge(default_max_states));
  CHECK_NOTHROW(
      search::StateTable(search::Inventory(0, 10), 10, default_max_states).charge(default_max_states));
}

TEST_CASE("rules that make no sense are refused") {
  Maze maze = sketch({"S.#E"});
  CellCosts costs(maze.grid);
  for (const double cost : {-1.0, std::nan(""), max_cost * 2}) {
    CHECK_THROWS_AS(costs.set({0, 1}, cost), std::invalid_argument);
  }
  CHECK_THROWS_AS(costs.set({1, 0}, 1), std::out_of_range);
  const std::vector<Rules> senseless{
      {.costs = CellCosts(Grid(2, 2))},
      {.turn_cost = -1},
      {.items = {{0, 2}}},
      {.locks = {{.doors = {{0, 1}}}, {.doors = {{0, 1}}}}},
      {.portals = {{{0, 1}, {0, 1}}}},
      {.one_way = {{{0, 1}, Direction::E}, {{0, 1}, Direction::W}}},
  };
  for (const Rules& rules : senseless) {
    maze.rules = rules;
    CHECK_THROWS_AS(shortest_path(maze), std::invalid_argument);
  }
}

}  // namespace
}  // namespace maze::test
